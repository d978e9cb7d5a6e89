CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    -- The highest is the game to resume. A count, because clocks can be set back.
    sequence INTEGER NOT NULL,
    -- Random, and new with each edit: an instance that finds another's stamp writes a row of its own.
    stamp INTEGER NOT NULL,
    untouched INTEGER NOT NULL,
    -- Milliseconds since 1970.
    date INTEGER NOT NULL,
    category TEXT NOT NULL,
    title TEXT NOT NULL,
    result TEXT,
    moves INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    hinted INTEGER NOT NULL,
    undone INTEGER NOT NULL,
    attachment INTEGER,
    version INTEGER NOT NULL,
    state TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_sequence ON games (game, sequence);
CREATE INDEX games_by_attachment ON games (attachment);
CREATE INDEX untouched_games ON games (game) WHERE untouched;

-- Games with the same picture share a row.
CREATE TABLE attachments (id INTEGER PRIMARY KEY AUTOINCREMENT, size INTEGER NOT NULL, bytes BLOB NOT NULL) STRICT;
CREATE INDEX attachments_by_size ON attachments (size);

CREATE TRIGGER attachment_replaced AFTER UPDATE OF attachment ON games
WHEN NOT EXISTS (SELECT 1 FROM games WHERE attachment = old.attachment)
BEGIN DELETE FROM attachments WHERE id = old.attachment; END;

CREATE TRIGGER attachment_left AFTER DELETE ON games
WHEN NOT EXISTS (SELECT 1 FROM games WHERE attachment = old.attachment)
BEGIN DELETE FROM attachments WHERE id = old.attachment; END;

CREATE TABLE progress (name TEXT NOT NULL UNIQUE, value INTEGER NOT NULL) STRICT;

CREATE TABLE recent_files (id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL UNIQUE) STRICT;
