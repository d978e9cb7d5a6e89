//! Play: pushes, undo, the clock, and moves that play by themselves.

use std::time::Duration;

use qiyuan_play::*;
use qiyuan_tiles::{Board, Direction as Way, Moves, Size};

use crate::advisor::{Advisor, FindWaste, PrepareTables, Solve};
use crate::command::TilesCommand;
use crate::cut_out::PrintPuzzle;
use crate::deal::{Event, Origin, Push, Round, deal, moves_of};
use crate::faces::{DrawScene, Face, Faces};
use crate::guide::Guide;
use crate::playback::{self, Playback};
use crate::preferences::{Preferences, Switch};
use crate::replay::Replay;
use crate::solves::Solves;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The clock starts with the next move.
    Ready,
    Playing,
    /// The tiles are hidden, so that nobody plans with the clock stopped.
    Paused,
    /// Moves play by themselves.
    Showing,
    /// The board is locked.
    Solved,
}

/// What lies over the board, which waits.
pub(crate) enum Overlay {
    Cropping,
    Replay(Box<Replay>),
}

pub struct Tiles {
    pub(crate) start: Board,
    pub(crate) origin: Origin,
    pub(crate) event: Event,
    /// The boards of a marathon or a relay that are done.
    pub(crate) earlier: Vec<Round>,
    /// The speed solver's session that this solve is part of.
    pub(crate) session: Option<u32>,
    /// Whether it was given up, and so is a DNF.
    pub(crate) is_abandoned: bool,
    pub(crate) board: Board,
    pub(crate) pushes: History<Push>,
    pub(crate) phase: Phase,
    /// When the last push was made, if that was on screen.
    moved_at: Option<Instant>,
    /// The moves that were left at best before that.
    pub(crate) left_before: Option<usize>,
    pub(crate) wants_hint: bool,
    /// Whether the pointer has been in the gap since it came onto the board.
    leads_gap: bool,
    playback: Playback,
    pub(crate) advisor: Advisor,
    pub(crate) guide: Option<Guide>,
    pub(crate) faces: Faces,
    /// Whether a photo has just come that does not fit the board.
    pub(crate) has_new_photo: bool,
    pub(crate) overlay: Option<Overlay>,
    pub(crate) solves: Solves,
    /// The averages that this solve has made the best ever, by their counts.
    pub(crate) bests: Vec<usize>,
    printing: Pending<Result<Message, Message>>,
    pub(crate) meta: GameMeta,
}

impl Tiles {
    /// The one to draw, which in a replay is the replay's.
    pub fn board(&self) -> &Board {
        self.replay().map_or(&self.board, Replay::board)
    }

    /// That board as it was shuffled.
    pub fn start(&self) -> &Board {
        self.replay().map_or(&self.start, Replay::start)
    }

    pub fn seed(&self) -> Option<u64> {
        self.origin.seed()
    }

    /// Of the first board of a relay.
    pub fn size(&self) -> Size {
        self.earlier.first().map_or(&self.start, |round| &round.start).size()
    }

    pub fn guide(&self) -> Option<&Guide> {
        self.guide.as_ref().filter(|_| self.takes_moves())
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Some(Overlay::Replay(replay)) = &self.overlay { Some(replay) } else { None }
    }

    pub fn is_cropping(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Cropping))
    }

    /// A front end that can show it then sends [`TilesCommand::BeginCropping`].
    pub fn suggests_cropping(&self) -> bool {
        self.has_new_photo
    }

    pub fn solves(&self) -> &Solves {
        &self.solves
    }

    pub fn phase(&self) -> Phase {
        if self.replay().is_some() { Phase::Showing } else { self.phase }
    }

    pub fn faces(&self) -> &Faces {
        &self.faces
    }

    pub fn moved_at(&self) -> Option<Instant> {
        self.moved_at
    }

    pub fn takes_moves(&self) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Playing) && self.overlay.is_none()
    }

    pub fn can_restart(&self) -> bool {
        self.pushes.can_undo() || self.pushes.can_redo() || !self.earlier.is_empty()
    }

    /// The moves that led from the start to the board. Each tile of a push is a move.
    pub fn moves(&self) -> Moves {
        moves_of(self.pushes.done())
    }

    /// With those on the earlier boards.
    pub(crate) fn move_count(&self) -> usize {
        self.earlier
            .iter()
            .flat_map(|round| &round.pushes)
            .chain(self.pushes.done())
            .map(|push| push.tiles)
            .sum()
    }

    /// The cell whose tile should go next, and its way: by the guide, or from when a hint is found until the next move.
    pub fn hint(&self) -> Option<(usize, Way)> {
        let hinted =
            || self.advisor.plan().filter(|_| self.wants_hint && self.takes_moves())?.front().copied();
        let way = self.guide().map(Guide::next_way).or_else(hinted)?;
        Some((self.board.size().source(self.board.gap(), way)?, way))
    }

    /// How many moves a small board needs from here, once that is known.
    pub fn moves_left(&self) -> Option<usize> {
        let planned = || self.advisor.plan().filter(|_| self.board.size().is_small()).map(|plan| plan.len());
        if self.phase == Phase::Solved { Some(0) } else { planned() }
    }

    pub(crate) fn awaits_solution(&self) -> bool {
        self.phase == Phase::Showing && self.playback.is_empty()
    }

    pub(crate) fn at_start(start: Board, origin: Origin) -> Tiles {
        Tiles {
            board: start.clone(),
            start,
            origin,
            event: Event::Single,
            earlier: Vec::new(),
            session: None,
            is_abandoned: false,
            pushes: History::default(),
            phase: Phase::Ready,
            moved_at: None,
            left_before: None,
            wants_hint: false,
            leads_gap: false,
            playback: Playback::default(),
            advisor: Advisor::default(),
            guide: None,
            faces: Faces::default(),
            has_new_photo: false,
            overlay: None,
            solves: Solves::default(),
            bests: Vec::new(),
            printing: Pending::default(),
            meta: GameMeta::default(),
        }
    }

    /// Another game, with the same picture.
    fn begin(&mut self, start: Board, origin: Origin, context: &mut Context) {
        self.abandon(context);
        context.notices.clear_latest();
        let Tiles { advisor, faces, has_new_photo, solves, printing, .. } =
            std::mem::replace(self, Tiles::at_start(start, origin));
        (self.advisor, self.faces, self.has_new_photo) = (advisor.for_another_game(), faces, has_new_photo);
        (self.solves, self.printing) = (solves, printing);
    }

    fn shuffle(&mut self, size: Option<Size>, seed: Option<u64>, context: &mut Context) {
        let (event, depth) = context.settings.get::<Preferences>().next_deal();
        let (start, origin) = deal(size.unwrap_or(self.size()), seed, depth, context);
        self.begin(start, origin, context);
        self.event = if seed.is_none() { event } else { Event::Single };
    }

    /// A second try at a board counts as an undo, so it sets no records.
    fn restart(&mut self, context: &mut Context) {
        self.abandon(context);
        let old = match self.summary().result {
            Some(_) => GameMeta { hinted: self.meta.hinted, ..GameMeta::default() },
            None => self.meta.clone(),
        };
        let (first, event) = (self.rounds().swap_remove(0).start, self.event);
        self.begin(first, self.origin, context);
        (self.event, self.meta) = (event, GameMeta { elapsed: Duration::ZERO, undone: true, ..old });
        self.meta.touch();
    }

    fn prefer(&mut self, chosen: Preferences, context: &mut Context) {
        let before: Preferences = context.settings.get();
        context.settings.set(chosen);
        if chosen.next_deal() != before.next_deal() {
            self.shuffle(None, None, context);
        }
        if chosen.colours != before.colours {
            self.apply(TilesCommand::Show(Face::Numbers), context);
        }
        if chosen.reverse_arrows != before.reverse_arrows {
            context.tell(
                Tone::Info,
                message!("speed-arrows-move", what = if chosen.reverse_arrows { "gap" } else { "tile" }),
            );
        }
    }

    fn flip(&mut self, switch: Switch, context: &mut Context) {
        let mut chosen: Preferences = context.settings.get();
        *chosen.value(switch) ^= true;
        self.prefer(chosen, context);
    }

    /// The next board of a marathon or a relay, if there is one.
    fn go_to_next_board(&mut self, context: &mut Context) {
        let Some(&size) = self.event.sizes(self.size()).get(self.earlier.len() + 1) else { return };
        self.earlier = self.rounds();
        self.start = Board::shuffled(size, context.seed());
        (self.board, self.pushes) = (self.start.clone(), History::default());
        self.advisor = std::mem::take(&mut self.advisor).for_another_game();
    }

    /// The player asks for a push, which is `None` where no tile can go.
    fn try_push(&mut self, push: Option<(Way, usize)>, context: &mut Context) {
        match (self.phase, push) {
            (Phase::Solved, _) => {}
            (Phase::Paused, _) => self.phase = Phase::Playing,
            (Phase::Showing, _) => self.stop_showing(),
            (_, Some(push)) => self.push(push, context),
            (_, None) => context.cue(Cue::Bump),
        }
    }

    fn push(&mut self, (way, tiles): (Way, usize), context: &mut Context) {
        let is_first = !self.can_restart() && !self.meta.undone && matches!(self.origin, Origin::Shuffled(_));
        if is_first && context.settings.get::<Preferences>().speed {
            self.session = Some(Solves::session(context));
        }
        self.pushes.record(Push { way, tiles, at: self.meta.elapsed });
        self.slide(way, tiles, context);
    }

    /// Moves the tiles, whatever that does to the history.
    fn slide(&mut self, way: Way, tiles: usize, context: &mut Context) {
        self.meta.hinted |= self.shows_moves_left(context);
        self.left_before = self.moves_left().or(self.left_before);
        if std::mem::take(&mut self.is_abandoned) {
            // The board has been seen with the clock stopped.
            (self.session, self.meta.undone) = (None, true);
        }
        for _ in 0..tiles {
            self.board.slide(way);
            self.advisor.follow(way);
            self.guide = self.guide.take().and_then(|guide| guide.follow(way));
        }
        if self.board.is_solved() {
            self.go_to_next_board(context);
        }
        self.phase = match self.phase {
            _ if self.board.is_solved() => Phase::Solved,
            Phase::Showing => Phase::Showing,
            _ => Phase::Playing,
        };
        (self.moved_at, self.wants_hint) = (Some(context.now), false);
        self.meta.changed();
        context.notices.clear_latest();
        context.cue(if self.phase == Phase::Solved { Cue::Win } else { Cue::Slide });
        if self.phase == Phase::Solved {
            self.bests = self.list_solve();
        }
    }

    fn poll_guide(&mut self, context: &Context) {
        if !context.settings.get::<Preferences>().guide {
            self.guide = None;
        } else if self.guide.is_none() && self.takes_moves() {
            self.guide = Guide::for_board(&self.board);
            self.meta.hinted = true;
            self.meta.touch();
        }
    }

    fn shows_moves_left(&self, context: &Context) -> bool {
        context.settings.get::<Preferences>().moves_left && self.board.size().is_small()
    }

    fn hover(&mut self, cell: Option<usize>, context: &mut Context) {
        let cell = cell.filter(|_| context.settings.get::<Preferences>().hover && self.takes_moves());
        self.leads_gap = cell.is_some_and(|cell| self.leads_gap || cell == self.board.gap());
        if let Some(push) = cell.and_then(|cell| self.board.push_from(cell)).filter(|_| self.leads_gap) {
            self.push(push, context);
        }
    }

    fn arrow(&self, direction: Direction, preferences: Preferences) -> Option<(Way, usize)> {
        let way = match direction {
            Direction::Up => Way::Up,
            Direction::Down => Way::Down,
            Direction::Left => Way::Left,
            Direction::Right => Way::Right,
        };
        let way = if preferences.reverse_arrows { way.opposite() } else { way };
        self.board.size().source(self.board.gap(), way).map(|_| (way, 1))
    }

    fn show(&mut self, playback: Playback) {
        (self.phase, self.playback, self.wants_hint) = (Phase::Showing, playback, false);
        self.meta.hinted = true;
        self.meta.touch();
    }

    pub(crate) fn stop_showing(&mut self) {
        if self.phase == Phase::Showing {
            self.phase = Phase::Ready;
        }
    }

    fn start_given(&mut self, board: Board, moves: &Moves, context: &mut Context) {
        if let Some(fault) = playback::fault(&board, moves) {
            return context.tell(Tone::Error, fault);
        }
        self.begin(board, Origin::Given, context);
        self.play_moves(moves, context);
    }

    /// Plays `moves` from the board as it stands, or from the start if they are a solution of that.
    fn play_moves(&mut self, moves: &Moves, context: &mut Context) {
        if moves.is_empty() {
            return;
        }
        let solves = |board| playback::after(board, moves).is_ok_and(|board| board.is_solved());
        let from_start = self.phase == Phase::Solved || (solves(&self.start) && !solves(&self.board));
        if let Err(number) = playback::after(if from_start { &self.start } else { &self.board }, moves) {
            return context
                .tell(Tone::Error, message!("keep-not-pasted", cause = playback::blocked(moves, number)));
        }
        if from_start {
            (self.event, self.earlier) = (Event::Single, Vec::new());
            self.restart(context);
        }
        self.show(Playback::of(moves.iter().copied().collect(), context.now));
    }

    fn make_due_moves(&mut self, context: &mut Context) {
        if let Some(plan) = self.advisor.plan().filter(|_| self.awaits_solution()) {
            self.playback = Playback::of(plan.clone(), context.now);
        }
        while self.phase == Phase::Showing
            && let Some(way) = self.playback.take_due_move(context.now)
        {
            self.push((way, 1), context);
            if self.playback.is_empty() {
                self.stop_showing();
            }
        }
    }
}

impl Game for Tiles {
    type Command = TilesCommand;

    const SETTINGS: &[SectionKind] = &[SectionKind::of::<Preferences>()];
    const JOBS: &[JobKind] = &[
        JobKind::of::<DrawScene>(),
        JobKind::of::<PrepareTables>(),
        JobKind::of::<Solve>(),
        JobKind::of::<FindWaste>(),
        JobKind::of::<PrintPuzzle>(),
    ];

    fn new(context: &mut Context) -> Tiles {
        let (start, origin) = deal(Size::new(3, 3).unwrap_or_default(), None, 0, context);
        Tiles::at_start(start, origin)
    }

    fn apply(&mut self, command: TilesCommand, context: &mut Context) {
        let Some(command) = self.apply_to_overlay(command, context) else { return };
        let is_racing = self.session.is_some() && self.phase == Phase::Playing && self.hint().is_none();
        match command {
            TilesCommand::Shuffle { size, seed } => self.shuffle(size, seed, context),
            TilesCommand::Start(board, moves) => self.start_given(board, &moves, context),
            TilesCommand::Restart if self.can_restart() => self.restart(context),
            TilesCommand::Arrow(direction) => {
                self.try_push(self.arrow(direction, context.settings.get()), context)
            }
            TilesCommand::Push(cell) => self.try_push(self.board.push_from(cell), context),
            TilesCommand::Hover(cell) => self.hover(cell, context),
            TilesCommand::Confirm if self.phase == Phase::Solved || is_racing => {
                self.shuffle(None, None, context)
            }
            TilesCommand::Confirm if !self.takes_moves() || self.hint().is_some() => {
                self.try_push(self.hint().map(|(_, way)| (way, 1)), context);
            }
            TilesCommand::Solve if self.phase == Phase::Showing => self.stop_showing(),
            TilesCommand::Solve if self.phase != Phase::Solved => self.show(Playback::default()),
            TilesCommand::Replay(moves) => self.play_moves(&moves, context),
            TilesCommand::Show(face) => {
                self.faces.choose(face);
                self.meta.touch();
            }
            TilesCommand::NextFace => self.apply(TilesCommand::Show(self.faces.next()), context),
            TilesCommand::Flip(switch) => self.flip(switch, context),
            TilesCommand::Prefer(chosen) => self.prefer(chosen, context),
            TilesCommand::NewSession => {
                self.shuffle(None, None, context);
                Solves::begin_session(context);
            }
            TilesCommand::Print(file) => self.printing = context.start(PrintPuzzle::of(self, file, context)),
            _ => {}
        }
    }

    fn act(&mut self, action: CommonAction, context: &mut Context) {
        match action {
            CommonAction::NewGame => self.shuffle(None, None, context),
            CommonAction::Undo => {
                if let Some(&push) = self.pushes.undo() {
                    self.slide(push.way.opposite(), push.tiles, context);
                }
            }
            CommonAction::Redo => {
                if let Some(&push) = self.pushes.redo() {
                    self.slide(push.way, push.tiles, context);
                }
            }
            CommonAction::Hint => self.wants_hint = self.guide.is_none(),
            CommonAction::Pause if self.phase == Phase::Paused => self.phase = Phase::Playing,
            CommonAction::Pause => self.phase = Phase::Paused,
        }
    }

    fn poll(&mut self, context: &mut Context) {
        self.faces.poll(context);
        if !self.advisor.collect(context) {
            self.wants_hint = false;
            self.stop_showing();
        }
        self.make_due_moves(context);
        self.poll_guide(context);
        self.solves.poll(self.summary().category, crate::persist::read_solve, context);
        context.outcome(&mut self.printing).into_iter().for_each(|news| context.tell(Tone::Info, news));
        if let Some(Overlay::Replay(replay)) = &mut self.overlay {
            replay.poll(context);
        }
        if self.phase == Phase::Solved && self.event == Event::Single {
            self.advisor.find_best(&self.start, context);
        } else if self.wants_hint || self.shows_moves_left(context) || self.awaits_solution() {
            self.advisor.plan_for(&self.board, context);
        }
    }

    fn next_wake(&self) -> Option<Instant> {
        self.playback.due().filter(|_| self.phase == Phase::Showing).or_else(|| self.replay()?.next_wake())
    }

    /// Records may be deleted or restored meanwhile.
    fn leave_screen(&mut self) {
        self.solves = Solves::default();
    }

    fn replace(&mut self, opened: Tiles, context: &mut Context) {
        self.abandon(context);
        *self = opened;
    }

    fn running_clock(&self) -> Option<Duration> {
        (self.phase == Phase::Playing).then_some(self.meta.elapsed)
    }
}
