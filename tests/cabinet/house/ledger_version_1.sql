-- A version 1 ledger, cut off in its fourth play. Never edit it: it stands for the ones that people have.
PRAGMA application_id = 1178683730;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE accounts (
    nonce  INTEGER NOT NULL REFERENCES plays,
    visit  INTEGER NOT NULL REFERENCES visits,
    staked INTEGER NOT NULL,
    paid   INTEGER NOT NULL,
    PRIMARY KEY (nonce, visit)
) STRICT, WITHOUT ROWID;
INSERT INTO "accounts" VALUES(1,1,3500,1890);
INSERT INTO "accounts" VALUES(1,2,5000,0);
INSERT INTO "accounts" VALUES(2,1,2500,374);
INSERT INTO "accounts" VALUES(3,3,1000,2720);
INSERT INTO "accounts" VALUES(4,3,2500,0);
CREATE TABLE actions (
    nonce  INTEGER NOT NULL REFERENCES plays,
    step   INTEGER NOT NULL,
    seat   INTEGER NOT NULL,
    verb   TEXT NOT NULL,
    choice ANY NOT NULL,
    stake  INTEGER NOT NULL CHECK (stake >= 0),
    PRIMARY KEY (nonce, step)
) STRICT, WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,1,1,'back','sun',2500);
INSERT INTO "actions" VALUES(1,2,0,'toss','',0);
INSERT INTO "actions" VALUES(1,3,1,'back','moon',1000);
INSERT INTO "actions" VALUES(1,4,2,'back','sun',5000);
INSERT INTO "actions" VALUES(1,5,0,'toss','',0);
INSERT INTO "actions" VALUES(1,6,0,'abandon','',0);
INSERT INTO "actions" VALUES(2,1,1,'stake','',2500);
INSERT INTO "actions" VALUES(2,2,0,'start','steady',0);
INSERT INTO "actions" VALUES(2,3,1,'hit',0,0);
INSERT INTO "actions" VALUES(2,4,1,'hit',1,0);
INSERT INTO "actions" VALUES(2,5,1,'hit',2,0);
INSERT INTO "actions" VALUES(2,6,0,'finish','',0);
INSERT INTO "actions" VALUES(3,1,1,'tumble','4-6',1000);
INSERT INTO "actions" VALUES(3,2,0,'abandon','',0);
INSERT INTO "actions" VALUES(4,1,1,'climb','',2500);
INSERT INTO "actions" VALUES(4,2,0,'pull','',0);
INSERT INTO "actions" VALUES(4,3,1,'ride','',0);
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
INSERT INTO "hours" VALUES(1798174800000,'duel',1,8500,1890,8282.5,31225056.25);
INSERT INTO "hours" VALUES(1798174800000,'moles',1,2500,374,2235.52,547403.7984);
INSERT INTO "hours" VALUES(1798174800000,'tower',1,1000,2720,966.5702748096,1.69481305133660626596e+06);
CREATE TABLE next_seal (
    only_row   INTEGER PRIMARY KEY CHECK (only_row = 1),
    nonce      INTEGER NOT NULL,
    secret     TEXT NOT NULL,
    commitment TEXT NOT NULL,
    word       TEXT NOT NULL
) STRICT;
INSERT INTO "next_seal" VALUES(1,5,'340771fb72bd6a65b85dfaf6aa78f773967767a7539729bd7e84959d380d6ba6','2306c5cbdd86a3f94d2390133cee39303001b6ba6d609cb7a9a423da912ecfc7','café');
CREATE TABLE period (
    only_row   INTEGER PRIMARY KEY CHECK (only_row = 1),
    started_at INTEGER NOT NULL,
    visits     INTEGER NOT NULL DEFAULT 0,
    visit_ms   INTEGER NOT NULL DEFAULT 0,
    coins      INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "period" VALUES(1,1798178007000,1,77000,2);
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
INSERT INTO "plays" VALUES(1,'duel','6d25cf734c49a1dd273e4d8fab5f5bdb8d1099ec05e8fdc7c1d734777648ab73','458a4f42b3f0834d033dc94f3001a87e302b6588a8f7d9544a821f712a32106c','',NULL,'offline',1798178014000,1798178049000,0,'{"rounds":[{"coins":"MMSMS","sun":189,"moon":199},{"coins":"MMSMM","sun":199,"moon":189}]}','[{"seat":1,"stake":2500,"paid":0,"round":1,"face":"sun"},{"seat":1,"stake":1000,"paid":1890,"round":2,"face":"moon"},{"seat":2,"stake":5000,"paid":0,"round":2,"face":"sun"}]');
INSERT INTO "plays" VALUES(2,'moles','bde201825045e4da32da5e96796b9d3078e6452f2969cccdc2710c83869ecb79','13c61f02d0f0353519192fe4e3708e9edaf0ce7e171fe5e013d11223d7b9c389','café',NULL,'offline',1798178070000,1798178084000,0,'{"speed":"steady","rtp":895,"board":[{"hole":4,"kind":"mole"},{"hole":6,"kind":"mole"},{"hole":8,"kind":"mole"},{"hole":0,"kind":"mole"},{"hole":8,"kind":"mole"},{"hole":1,"kind":"bomb"},{"hole":2,"kind":"mole"},{"hole":4,"kind":"bomb"},{"hole":2,"kind":"golden"},{"hole":1,"kind":"skull"},{"hole":2,"kind":"mole"},{"hole":8,"kind":"mole"}]}','[{"seat":1,"stake":2500,"paid":374,"hits":[0,1,2]}]');
INSERT INTO "plays" VALUES(3,'tower','79fe3fa1ed672c9d538800cb2514a92f93791818c6ed537281b4ab4d9caf4c24','cdb40543839ce3dad01098fff7c92d0a52cf188998ec995bd9fc59620bf8ff30','café',123,'drand:123:b75c69d0b72a5d906e854e808ba7e2accb1542ac355ae486d591aa9d43765482e26cd02df835d3546d23c4b13e0dfc92',1798178119000,1798178133000,0,'{"rolls":[749,925,720,9,273,390,937,204,741,123,633,737,825,754,608,723,530,749,714,620,871,218,611,322,783,225,953,695,193],"falls_at":4}','[{"ticket":"tumble","seat":1,"stake":1000,"paid":2720,"band":"4-6"}]');
INSERT INTO "plays" VALUES(4,'tower','252f36175fd1e7893fdd44cfc0f9efe3272f85b1627f6ba267abb80acb866e98','a722e3d79f19f334cfae49b31904dd53041f3c2187f98fb135a204b6238bf174','café',NULL,'offline',1798178147000,NULL,0,NULL,NULL);
CREATE TABLE scores (
    visit  INTEGER NOT NULL REFERENCES visits,
    game   TEXT NOT NULL,
    chart  TEXT NOT NULL,
    value  INTEGER NOT NULL,
    set_at INTEGER NOT NULL,
    slowed INTEGER NOT NULL,
    PRIMARY KEY (visit, game, chart)
) STRICT, WITHOUT ROWID;
INSERT INTO "scores" VALUES(1,'duel','streak',1,1798178056000,0);
INSERT INTO "scores" VALUES(1,'moles','steady',3,1798178091000,0);
CREATE TABLE till (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    coins    INTEGER NOT NULL CHECK (coins >= 0)
) STRICT;
INSERT INTO "till" VALUES(1,1);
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
INSERT INTO "visits" VALUES(1,1,1798178000000,1798178077000,1798178105000,100000,96264,'',0);
INSERT INTO "visits" VALUES(2,2,1798178035000,1798178042000,NULL,100000,95000,'',0);
INSERT INTO "visits" VALUES(3,1,1798178112000,1798178154000,NULL,100000,99220,'',0);
CREATE UNIQUE INDEX one_visit_a_seat ON visits (seat) WHERE ended_at IS NULL;
CREATE UNIQUE INDEX one_open_play ON plays (ended_at IS NULL) WHERE ended_at IS NULL;
CREATE INDEX scores_by_value ON scores (game, chart, value DESC, set_at);
CREATE INDEX scores_by_time ON scores (game, chart, set_at);
COMMIT;
