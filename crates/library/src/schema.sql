CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- A hash of all that the game says. A game that is added again finds itself by it.
    fingerprint BLOB NOT NULL UNIQUE,
    -- The number of the deletion that can still be undone, if it was deleted. If it was corrected, minus the id of the game
    -- that has taken its place.
    deletion INTEGER,
    rule TEXT NOT NULL,
    size INTEGER NOT NULL,
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    native_names TEXT NOT NULL,
    event TEXT NOT NULL,
    date TEXT NOT NULL,
    -- The days that the date covers, as 20240425.
    first_day INTEGER,
    last_day INTEGER,
    -- black, white or draw.
    result TEXT,
    opening TEXT,
    length INTEGER NOT NULL,
    -- In lower case, which SQLite can make only of ASCII.
    player_words TEXT NOT NULL,
    event_words TEXT NOT NULL,
    -- The main line, as line.rs packs it.
    line BLOB NOT NULL
) STRICT;
CREATE INDEX deleted_games ON games (deletion) WHERE deletion IS NOT NULL;

-- Only for a game that says more than its row does.
CREATE TABLE trees (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, sgf TEXT NOT NULL) STRICT;

CREATE TABLE tags (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, tag TEXT NOT NULL, PRIMARY KEY (game, tag))
STRICT, WITHOUT ROWID;

-- The lines of the games that are not deleted, many to a row, so that a search reads them at the speed of memory.
CREATE TABLE blocks (rule TEXT NOT NULL, number INTEGER NOT NULL, size INTEGER NOT NULL, lines BLOB NOT NULL,
    UNIQUE (rule, number, size)) STRICT;

-- The comments in the games. A position is as position_key.rs packs it, and the orientation is the one that led there.
CREATE TABLE comments (position BLOB NOT NULL, game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    orientation INTEGER NOT NULL, text TEXT NOT NULL) STRICT;
CREATE INDEX comments_by_position ON comments (position);
CREATE INDEX comments_by_game ON comments (game);

-- The player's own, as JSON.
CREATE TABLE notes (position BLOB NOT NULL PRIMARY KEY, note TEXT NOT NULL) STRICT;

-- The dates of the player's finished games that were taken in, so that one that is deleted here stays deleted.
CREATE TABLE records (date INTEGER PRIMARY KEY) STRICT;
