//! The list of games. It holds every hit's id, and only the rows near those in sight.

use std::collections::{HashMap, HashSet};

use qiyuan_library::{Column, GameId, Query, Row, Stones};
use qiyuan_play::*;

use super::jobs::{FIRST_ROWS, FetchRows, ListGames, Listing};

/// Rows are fetched this far before and after the first in sight.
const ROWS_AROUND: usize = 100;
const MOST_ROWS: usize = 5000;

pub struct GameList {
    query: Query,
    /// Whether the query or the library has changed since the last search began.
    is_stale: bool,
    searching: Pending<Result<Listing, Message>>,
    listing: Listing,
    /// `None` for one that has been asked for.
    rows: HashMap<GameId, Option<Row>>,
    fetching: Pending<Result<Vec<Row>, Message>>,
    first_in_sight: usize,
    selected: HashSet<GameId>,
}

impl Default for GameList {
    fn default() -> GameList {
        let (searching, listing, rows, fetching, selected) = Default::default();
        let query = Query { order: Column::Date, is_descending: true, ..Query::default() };
        GameList { query, is_stale: true, searching, listing, rows, fetching, first_in_sight: 0, selected }
    }
}

impl GameList {
    pub fn query(&self) -> &Query {
        &self.query
    }

    /// The same query without its filters.
    pub fn unfiltered(&self) -> Query {
        Query { order: self.query.order, is_descending: self.query.is_descending, ..Query::default() }
    }

    /// The same query sorted by `column`, and the other way round if it is already.
    pub fn sorted_by(&self, column: Column) -> Query {
        let is_descending = column == self.query.order && !self.query.is_descending;
        Query { order: column, is_descending, ..self.query.clone() }
    }

    pub fn is_searching(&self) -> bool {
        self.is_stale || self.searching.is_running()
    }

    pub fn row_count(&self) -> usize {
        self.listing.hits.len()
    }

    pub fn all_games(&self) -> usize {
        self.listing.all_games
    }

    /// `None` for the moment that it takes to arrive, after [`LibraryCommand::See`](super::LibraryCommand::See).
    pub fn row(&self, index: usize) -> Option<&Row> {
        self.rows.get(&self.listing.hits.get(index)?.0)?.as_ref()
    }

    pub fn first_in_sight(&self) -> usize {
        self.first_in_sight
    }

    pub fn is_selected(&self, index: usize) -> bool {
        self.listing.hits.get(index).is_some_and(|hit| self.selected.contains(&hit.0))
    }

    pub fn selected_count(&self) -> usize {
        self.selected.len()
    }

    pub fn tags(&self) -> &[String] {
        &self.listing.tags
    }

    pub fn can_undo_deletion(&self) -> bool {
        self.listing.can_undo_deletion
    }

    /// `12 of 340 games with this shape · 3 selected`.
    pub fn heading(&self, language: Language) -> String {
        let count = tr!(language, "keep-collection-count", shown = self.row_count(), all = self.all_games());
        let stones = self.query.stones.as_ref().map(|stones| match stones {
            Stones::Position(position) => {
                tr!(language, "library-by-position", rule = position.variant().rule().explain(language))
            }
            Stones::Shape(shape) => {
                tr!(language, "library-by-shape", rule = shape.variant().rule().explain(language))
            }
        });
        let selected = (!self.selected.is_empty())
            .then(|| tr!(language, "library-selected", count = self.selected.len()));
        [count].into_iter().chain(stones).chain(selected).collect::<Vec<_>>().join(" · ")
    }

    pub(super) fn hit(&self, index: usize) -> Option<(GameId, Option<usize>)> {
        self.listing.hits.get(index).copied()
    }

    /// In the list's order.
    pub(super) fn selection(&self) -> Vec<GameId> {
        self.ids().filter(|id| self.selected.contains(id)).collect()
    }

    pub(super) fn search(&mut self, query: Query) {
        self.is_stale |= query != self.query;
        self.query = query;
    }

    pub(super) fn refresh(&mut self) {
        self.is_stale = true;
    }

    pub(super) fn see(&mut self, index: usize) {
        self.first_in_sight = index;
    }

    pub(super) fn select(&mut self, index: usize) {
        if let Some((id, _)) = self.hit(index)
            && !self.selected.remove(&id)
        {
            self.selected.insert(id);
        }
    }

    pub(super) fn select_all(&mut self, is_on: bool) {
        self.selected = self.ids().filter(|_| is_on).collect();
    }

    pub(super) fn poll(&mut self, queue: &JobQueue, context: &mut Context) {
        if let Some(mut listing) = context.outcome(&mut self.searching) {
            self.rows = listing.first_rows.drain(..).map(|row| (row.id, Some(row))).collect();
            (self.listing, self.fetching) = (listing, Pending::default());
            if !self.searching.is_running() {
                self.selected = self.selection().into_iter().collect();
            }
        }
        let fetched = context.outcome(&mut self.fetching).into_iter().flatten();
        self.rows.extend(fetched.map(|row| (row.id, Some(row))));
        // No job is cancelled: in a browser that would end the worker that holds the library.
        if self.searching.is_running() || self.fetching.is_running() {
            return;
        }
        if std::mem::take(&mut self.is_stale) {
            self.searching = context.start_in(queue, InLibrary(ListGames(self.query.clone())));
        } else {
            self.fetch_rows(queue, context);
        }
    }

    fn fetch_rows(&mut self, queue: &JobQueue, context: &Context) {
        let near = self.ids().skip(self.first_in_sight.saturating_sub(ROWS_AROUND)).take(2 * ROWS_AROUND);
        // The columns take their widths from the first rows.
        let mut wanted: Vec<GameId> = self.ids().take(FIRST_ROWS).chain(near).collect();
        if self.rows.len() > MOST_ROWS {
            self.rows.retain(|id, _| wanted.contains(id));
        }
        wanted.retain(|id| !self.rows.contains_key(id));
        if !wanted.is_empty() {
            self.rows.extend(wanted.iter().map(|&id| (id, None)));
            self.fetching = context.start_in(queue, InLibrary(FetchRows(wanted)));
        }
    }

    fn ids(&self) -> impl Iterator<Item = GameId> {
        self.listing.hits.iter().map(|hit| hit.0)
    }
}
