use assert_cmd::Command;
use serde_json::{Value, json};

/// The exit status, standard output and standard error of `qiyuan tiles`.
fn tiles(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_qiyuan"));
    command
        .env("QIYUAN_HOME", home.path())
        .args(["--lang", "en", "tiles"])
        .args(arguments)
        .write_stdin(input);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn answers(arguments: &[&str], input: &[u8]) -> Vec<Value> {
    let (status, output, errors) = tiles(&[&["solve", "--json"], arguments].concat(), input);
    assert_eq!(status, 0, "{errors}");
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_board_gets_its_answer_in_order() {
    let all = answers(&["-"], b"1 2 3/4 0 6/7 5 8\n2 1/3 0\n1 2 3 0\n");
    let fields: Vec<_> = all[0].as_object().unwrap().keys().collect();
    assert_eq!(fields, ["solvable", "length", "moves", "optimal", "nodes", "ms"]);
    assert_eq!((&all[0]["moves"], &all[0]["optimal"]), (&json!("UL"), &json!(true)));
    assert_eq!(all[1], json!({"solvable": false}));
    assert_eq!((all.len(), &all[2]["length"]), (3, &json!(0)));
}

#[test]
fn the_goal_can_have_the_gap_first() {
    assert_eq!(answers(&["1 2 0/3 4 5", "--goal", "blank-first"], b"")[0]["moves"], "RR");
}

#[test]
fn the_goal_can_be_the_snail_or_any_board() {
    assert_eq!(answers(&["2 8 3/1 6 4/7 0 5", "--goal", "snail"], b"")[0]["moves"], "DDRUL");
    let answer = &answers(&["1234x6758", "--goal", "1 0 3/4 2 6/7 5 8"], b"")[0];
    assert_eq!((&answer["moves"], &answer["optimal"]), (&json!("D"), &json!(true)));
    for (goal, message) in
        [("spiral", "use blank-last, blank-first, snail"), ("1 2/2 0", "tile 2 is there twice")]
    {
        let (status, _, errors) = tiles(&["solve", "1 2/3 0", "--goal", goal], b"");
        assert!(status == 2 && errors.contains(message), "{errors}");
    }
}

#[test]
fn a_board_that_is_out_of_reach_names_the_goals_that_fit() {
    let (_, output, errors) = tiles(&["solve", "--json", "-"], b"1 2/3 0\n2 8 3/1 6 4/7 0 5");
    assert_eq!(output.lines().nth(1), Some(r#"{"solvable":false}"#));
    assert!(errors.contains("line 2: ") && errors.trim().ends_with("solved with --goal snail"), "{errors}");
    let (_, _, errors) = tiles(&["solve", "123406758", "--goal", "snail"], b"");
    assert!(errors.trim().ends_with("--goal blank-last or --goal blank-first"), "{errors}");
}

#[test]
fn a_number_too_many_on_one_line_is_warned_of_and_a_column_is_not() {
    let errors = tiles(&["solve", "1 2 3 4 5 1 6 7 8 0"], b"").2;
    assert!(errors.contains("was read as 2 3 4/5 1 6/7 8 0"), "{errors}");
    assert_eq!(tiles(&["solve", "-"], b"1 1 2 3 4 0 6 7 5 8\n2 1 2 3 4 5 6 7 0 8").2, "");
}

#[test]
fn files_of_courses_papers_and_spreadsheets_are_solved() {
    for (file, goal, lengths) in [
        ("princeton-a.txt", "blank-last", &[6][..]),
        ("ecole42-a.txt", "snail", &[5]),
        ("korf-index-a.txt", "blank-first", &[3, 3]),
        ("korf-index-b.txt", "blank-first", &[3, 3]),
        ("tiles-blank-a.txt", "blank-last", &[2]),
        ("tiles-digits.txt", "blank-last", &[2]),
        ("tiles-16.txt", "blank-last", &[2]),
        ("sheet.csv", "blank-last", &[2]),
    ] {
        let path = format!("{}/tests/fixtures/tiles/{file}", env!("CARGO_MANIFEST_DIR"));
        let found: Vec<_> =
            answers(&[&path, "--goal", goal], b"").iter().map(|answer| answer["length"].clone()).collect();
        assert_eq!(found, lengths, "{file}");
    }
}

#[test]
fn several_files_are_solved_in_order_and_a_missing_one_is_named_first() {
    let [six, two, missing] = ["princeton-a.txt", "sheet.csv", "missing.txt"]
        .map(|file| format!("{}/tests/fixtures/tiles/{file}", env!("CARGO_MANIFEST_DIR")));
    let lengths: Vec<_> = answers(&[&six, &two], b"").iter().map(|answer| answer["length"].clone()).collect();
    assert_eq!(lengths, [6, 2]);
    let (status, output, errors) = tiles(&["solve", &six, &missing], b"");
    assert!(status != 0 && output.is_empty(), "{output}");
    assert!(errors.contains("missing.txt") && !errors.contains("princeton"), "{errors}");
}

#[test]
fn shuffles_can_be_solved_even_after_powershell_has_saved_them() {
    let (_, boards, _) = tiles(&["shuffle", "--size", "6x3", "--seed", "5", "--count", "3"], b"");
    assert_eq!(
        boards.lines().nth(2),
        Some(tiles(&["shuffle", "--size", "6x3", "--seed", "7"], b"").1.trim())
    );
    let utf16: Vec<u8> = format!("\u{feff}{boards}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let all = answers(&["-", "--time", "10"], &utf16);
    assert_eq!(all.iter().filter(|answer| answer["solvable"] == true).count(), 3);
}

#[test]
fn an_unsolvable_board_is_an_answer() {
    let (status, output, _) = tiles(&["solve", "2", "1/3", "0"], b"");
    assert_eq!(
        (status, output.trim()),
        (0, "this board cannot be solved; swapping any two tiles would fix it")
    );
}

#[test]
fn bad_input_names_its_place_and_cause() {
    for (arguments, input, message) in [
        (&["solve", "1 2 3/4 0 6/7 5 5"][..], "", "tile 5 is there twice, and tile 8 is missing"),
        (&["solve", "1 2 3/4 o 6/7 5 8"], "", "\"o\" in row 2"),
        (&["solve", "-"], "3\n1 2 3\n4 5 0", "line 2: the size line says 3×3, but the board under it is 3×2"),
        (
            &["solve", "-", "--goal", "1 2/3 0"],
            "1 2/0 3\n123406758",
            "line 2: the board is 3×3, but the goal is 2×2",
        ),
        (&["solve", "-"], "1 2/3 0\n1 2 3/4 0/7 5 8", "standard input: line 2: row 2 has 2 tiles"),
        (&["solve", "-"], "\n", "no board"),
        (&["solve", "15/boards 2.txt"], "", "15/boards 2.txt: there is no such file"),
        (&["shuffle", "--size", "21x4"], "", "2 to 20 a side"),
    ] {
        let (status, output, errors) = tiles(arguments, input.as_bytes());
        assert_eq!((status, output.as_str()), (1, ""), "{arguments:?}");
        assert!(errors.contains(message), "{errors}");
    }
    assert_eq!(tiles(&["solve", "1 2/3 0", "--optimal", "--time", "5"], b"").0, 2);
}

#[test]
fn an_optimal_search_on_a_large_board_warns_and_shows_its_bound() {
    let (_, output, errors) = tiles(&["solve", "--optimal", "1 2 3 4 5 6 7/8 9 10 11 0 12 13"], b"");
    assert_eq!(output.trim(), "2 moves, the fewest possible: L2");
    assert!(errors.contains("may take very long") && errors.contains("at least 2 moves"), "{errors}");
}

#[test]
fn the_human_method_gives_its_steps() {
    let answer = &answers(&["8 6 7/2 5 4/3 0 1", "--method", "human"], b"")[0];
    let steps = answer["steps"].as_array().unwrap();
    assert_eq!(
        json!(steps.iter().map(|step| &step["tiles"]).collect::<Vec<_>>()),
        json!([[1], [2, 3], [4, 7], [5, 6, 8]])
    );
    assert_eq!(answer["moves"], steps.iter().map(|step| step["moves"].as_str().unwrap()).collect::<String>());
    assert_eq!(answers(&["2 1/3 0", "--method", "human"], b""), [json!({"solvable": false})]);
}

#[test]
fn a_shuffle_can_have_a_chosen_depth() {
    let (_, boards, _) =
        tiles(&["shuffle", "--size", "3x3", "--moves", "12", "--seed", "1", "--count", "5"], b"");
    assert_eq!(
        answers(&["-"], boards.as_bytes()).iter().map(|answer| &answer["length"]).collect::<Vec<_>>(),
        [12; 5]
    );
    let (status, _, errors) = tiles(&["shuffle", "--size", "3x3", "--moves", "32"], b"");
    assert!(status == 1 && errors.contains("more than 31 moves"), "{errors}");
}
