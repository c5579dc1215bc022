-- The tables of a version 1 ledger, as they were released.

CREATE TABLE next_seal (
    only_row   INTEGER PRIMARY KEY CHECK (only_row = 1),
    nonce      INTEGER NOT NULL,
    secret     TEXT NOT NULL,
    commitment TEXT NOT NULL,
    word       TEXT NOT NULL
) STRICT;

CREATE TABLE visits (
    visit       INTEGER PRIMARY KEY,
    seat        INTEGER NOT NULL,
    started_at  INTEGER NOT NULL,
    last_bet_at INTEGER,
    ended_at    INTEGER,
    granted     INTEGER NOT NULL,
    wallet      INTEGER NOT NULL CHECK (wallet >= 0),
    initials    TEXT NOT NULL DEFAULT '',
    slowed      INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX one_visit_a_seat ON visits (seat) WHERE ended_at IS NULL;

CREATE TABLE plays (
    nonce       INTEGER PRIMARY KEY,
    game        TEXT NOT NULL,
    secret      TEXT NOT NULL,
    commitment  TEXT NOT NULL,
    word        TEXT NOT NULL,
    named_round INTEGER,
    block       TEXT,
    opened_at   INTEGER NOT NULL,
    ended_at    INTEGER,
    slowed      INTEGER NOT NULL DEFAULT 0,
    outcome     TEXT,
    bets        TEXT
) STRICT;
CREATE UNIQUE INDEX one_open_play ON plays (ended_at IS NULL) WHERE ended_at IS NULL;

CREATE TABLE actions (
    nonce  INTEGER NOT NULL REFERENCES plays,
    step   INTEGER NOT NULL,
    seat   INTEGER NOT NULL,
    verb   TEXT NOT NULL,
    choice ANY NOT NULL,
    stake  INTEGER NOT NULL CHECK (stake >= 0),
    PRIMARY KEY (nonce, step)
) STRICT, WITHOUT ROWID;

CREATE TABLE accounts (
    nonce  INTEGER NOT NULL REFERENCES plays,
    visit  INTEGER NOT NULL REFERENCES visits,
    staked INTEGER NOT NULL,
    paid   INTEGER NOT NULL,
    PRIMARY KEY (nonce, visit)
) STRICT, WITHOUT ROWID;

CREATE TABLE scores (
    visit  INTEGER NOT NULL REFERENCES visits,
    game   TEXT NOT NULL,
    chart  TEXT NOT NULL,
    value  INTEGER NOT NULL,
    set_at INTEGER NOT NULL,
    slowed INTEGER NOT NULL,
    PRIMARY KEY (visit, game, chart)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_value ON scores (game, chart, value DESC, set_at);
CREATE INDEX scores_by_time ON scores (game, chart, set_at);

CREATE TABLE till (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    coins    INTEGER NOT NULL CHECK (coins >= 0)
) STRICT;
INSERT INTO till VALUES (1, 0);

CREATE TABLE period (
    only_row   INTEGER PRIMARY KEY CHECK (only_row = 1),
    started_at INTEGER NOT NULL,
    visits     INTEGER NOT NULL DEFAULT 0,
    visit_ms   INTEGER NOT NULL DEFAULT 0,
    coins      INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE hours (
    hour     INTEGER NOT NULL,
    game     TEXT NOT NULL,
    plays    INTEGER NOT NULL,
    staked   INTEGER NOT NULL,
    paid     INTEGER NOT NULL,
    expected REAL NOT NULL,
    variance REAL NOT NULL,
    PRIMARY KEY (hour, game)
) STRICT, WITHOUT ROWID;
