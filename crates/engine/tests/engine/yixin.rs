//! What Yixin-Board sends. Its points are a row and a column.

use std::collections::HashSet;
use std::io::Cursor;

use qiyuan_engine::piskvork::serve;

/// All that follows the first `OK`. A slash stands for a line break.
fn talk(script: &str) -> Vec<String> {
    let (input, mut output) =
        (format!("info max_node 30000/START 15 15/INFO rule 2/{script}/").replace('/', "\n"), Vec::new());
    serve(Cursor::new(input), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().skip(1).map(str::to_owned).collect()
}

fn after(start: &str, lines: &[String]) -> Vec<String> {
    lines.iter().filter_map(|line| Some(line.strip_prefix(start)?.to_owned())).collect()
}

/// The lines that the original board takes for a move.
fn moves(lines: &[String]) -> Vec<&str> {
    lines.iter().map(String::as_str).filter(|line| !line.starts_with("MESSAGE") && *line != "OK").collect()
}

/// Black, who is to move, wins at 7,6 or 7,10.
const OPEN_THREE: &str = "yxboard/7,7,1/0,0,2/7,8,1/0,2,2/7,9,1/0,4,2/done";

#[test]
fn the_limits_are_announced() {
    assert_eq!(talk("yxshowinfo"), ["MESSAGE INFO MAX_THREAD_NUM 256", "MESSAGE INFO MAX_HASH_SIZE 30"]);
}

#[test]
fn the_best_lines_come_live_in_the_detail_asked_for_and_end_in_one_move() {
    let search = "yxboard/7,7,1/6,8,2/done/yxnbest 2";
    let lines = talk(&format!("info show_detail 1/{search}"));
    assert_eq!(moves(&lines), [after("MESSAGE REALTIME BEST ", &lines).pop().unwrap()]);
    assert!(after("MESSAGE REALTIME BEST ", &lines).len() > 3);

    let lines = talk(&format!("info show_detail 3/{search}"));
    let info = after("INFO ", &lines);
    let keys: Vec<&str> =
        info[info.len() - 14..].iter().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(keys, ["PV", "NUMPV", "DEPTH", "EVAL", "WINRATE", "BESTLINE", "PV"].repeat(2));
    assert!(info[info.len() - 9].starts_with(&format!("BESTLINE {}", lines.last().unwrap())));

    let lines = talk(&format!("info show_detail 3/{OPEN_THREE}/yxnbest 1"));
    assert_eq!(after("INFO EVAL ", &lines).last().unwrap(), "+M3");
    assert!(["g8", "k8"].contains(&&after("MESSAGE REALTIME PV ", &lines).pop().unwrap()[..2]));
}

#[test]
fn searching_the_defences_marks_the_moves_that_lose() {
    let lines = talk("info show_detail 1/yxboard/7,7,2/0,0,1/7,8,2/0,2,1/7,9,2/done/yxsearchdefend");
    let losing = after("MESSAGE REALTIME LOSE ", &lines);
    assert!(losing.len() >= 200 && losing.contains(&"14,14".to_owned()), "{}", losing.len());
    assert!(!losing.contains(lines.last().unwrap()) && moves(&lines).len() == 1);
}

#[test]
fn blocks_outlast_a_start_until_they_are_undone() {
    let search = format!("start 15 15/{OPEN_THREE}/yxnbest 1");
    let script = format!(
        "yxblock/7,6/7,10/done/{search}/yxblockundo/7,10/done/{search}/yxblockreset/yxblock/7,10/done/{search}"
    );
    let lines = talk(&script);
    assert!(!["7,6", "7,10"].contains(&moves(&lines)[0]));
    assert_eq!(moves(&lines)[1..], ["7,10", "7,6"]);
}

#[test]
fn a_balanced_move_or_pair_is_one_line() {
    let lines =
        talk("yxboard/7,7,1/6,8,2/done/yxbalanceone/start 15/yxboard/7,7,1/6,8,2/done/yxbalancetwo 100");
    assert_eq!(moves(&lines).iter().map(|line| line.split(' ').count()).collect::<Vec<_>>(), [1, 2]);
    assert!(!["7,6", "7,10"].contains(&moves(&talk(&format!("{OPEN_THREE}/yxbalanceone 0")))[0]));
}

#[test]
fn the_database_is_passed_over_in_silence_whatever_its_lines_say() {
    let script = "yxquerydatabaseallt/7,7/done/yxedittextdatabase \"a \\\" b/done/end/yxstop\"/7,7/done/yxeditlabeldatabase 7,7 A/done/\
                  yxsetdatabase/end/yxdbtotxtall/about/yxblockpath/1,1/done/yxsavedatabase/yxdbcheck/yxresign/yxstop/yxshowforbid";
    assert_eq!(talk(script), ["FORBID ."]);
    assert_eq!(talk("start 20/yxshowforbid"), ["OK", "FORBID ."]);
}

#[test]
fn swap2_is_answered_step_by_step() {
    let words = |script| {
        after("MESSAGE SWAP2 ", &talk(script)).iter().map(|line| line[..5].to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(words("yxboard/1,1,1/done/yxswap2step1"), ["MOVE1", "MOVE2", "MOVE3"]);
    assert_eq!(talk("yxboard/7,7,2/0,0,1/7,8,2/done/yxswap2step2"), ["MESSAGE SWAP2 SWAP1 YES"]);
    assert_eq!(talk("yxboard/0,0,2/7,7,1/14,14,2/done/yxswap2step2"), ["MESSAGE SWAP2 SWAP1 NO"]);
    assert_eq!(talk("yxboard/7,7,2/0,0,1/7,8,2/0,14,1/8,8,2/done/yxswap2step3"), ["MESSAGE SWAP2 SWAP2 YES"]);
    assert_eq!(
        talk("yxboard/0,0,2/7,7,1/14,14,2/7,8,1/0,14,2/done/yxswap2step3"),
        ["MESSAGE SWAP2 SWAP2 NO"]
    );
    assert!(talk("yxboard/7,7,2/done/yxswap2step2")[0].starts_with("ERROR"));
}

#[test]
fn soosyrv_is_answered_step_by_step() {
    let answer = |script: &str| after("MESSAGE SOOSORV ", &talk(script));
    let opening = answer("yxsoosorvstep1");
    assert!(
        opening.len() == 3 && opening[0] == "MOVE1 7 7" && opening[2].starts_with("MOVE3 "),
        "{opening:?}"
    );
    assert!(["SWAP1 YES", "SWAP1 NO"].contains(&&*answer("yxsoosorvstep2/7,7/6,7/6,8/done").concat()));
    let fourth = answer("yxsoosorvstep3/7,7/6,7/6,8/done").concat();
    assert!(
        matches!(fourth.split(' ').collect::<Vec<_>>()[..], ["MOVE4", _, _, count] if ("1"..="8").contains(&count)),
        "{fourth}"
    );
    assert_eq!(answer("yxsoosorvstep4 1/7,7/6,7/6,8/0,0/done"), ["SWAP2 NO"]);
    assert_eq!(answer("yxsoosorvstep4 8/7,7/6,8/9,5/6,7/done"), ["SWAP2 YES"]);
    for count in [1, 8] {
        let offers = answer(&format!("yxsoosorvstep5 {count}/7,7/6,7/6,8/7,8/done"));
        assert_eq!((&*offers[0], &*offers[count + 1]), ("MOVE5 REFRESH", "MOVE5 DONE"));
        assert_eq!(HashSet::<&String>::from_iter(&offers).len(), count + 2);
    }
    assert_eq!(answer("yxsoosorvstep6/7,7/6,7/6,8/7,8/7,6/0,0/8,7/done"), ["MOVE5C 0 0"]);
}

#[test]
fn pondering_says_nothing_and_gives_way_to_the_next_command() {
    let lines = talk("info pondering 1/turn 7,7/yxshowforbid/turn 0,0");
    assert!(matches!(moves(&lines)[..], [_, "FORBID .", _]), "{lines:?}");
}
