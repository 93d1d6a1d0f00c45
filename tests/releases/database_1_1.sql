PRAGMA application_id = 1129467986;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'croupier','first_tables','2026-12-26 12:52:14.959778+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'croupier','scenes_and_plans','2026-12-26 12:52:14.969623+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'croupier','origins_of_names','2026-12-26 12:52:14.970320+00:00');
INSERT INTO "_sqlite_migrations" VALUES(4,'croupier','phones_and_extra_time','2026-12-26 12:52:14.971131+00:00');
INSERT INTO "_sqlite_migrations" VALUES(5,'croupier','milestones_and_marks','2026-12-26 12:52:14.973314+00:00');
INSERT INTO "_sqlite_migrations" VALUES(6,'croupier','places_of_phones','2026-12-26 12:52:14.973724+00:00');
INSERT INTO "_sqlite_migrations" VALUES(7,'croupier','exams_in_class','2026-12-26 12:52:14.975476+00:00');
CREATE TABLE answers (
            id TEXT PRIMARY KEY NOT NULL,
            session TEXT NOT NULL REFERENCES sessions (id),
            name_key TEXT NOT NULL,
            scope TEXT NOT NULL,
            position INTEGER NOT NULL,
            number INTEGER NOT NULL,
            coup INTEGER,
            asked_at TEXT NOT NULL,
            utc_offset INTEGER NOT NULL,
            day TEXT NOT NULL,
            kind TEXT NOT NULL,
            skill TEXT NOT NULL,
            side TEXT,
            player_cards TEXT,
            banker_cards TEXT,
            bet TEXT,
            stake INTEGER,
            question TEXT NOT NULL,
            expected TEXT NOT NULL,
            given TEXT NOT NULL,
            correct INTEGER NOT NULL CHECK (correct IN (0, 1)),
            response_ms INTEGER NOT NULL CHECK (response_ms >= 0),
            timed INTEGER NOT NULL CHECK (timed IN (0, 1)),
            slow INTEGER NOT NULL CHECK (slow IN (0, 1)),
            reason TEXT NOT NULL,
            methods_tested TEXT NOT NULL,
            methods_matched TEXT NOT NULL,
            overpaid INTEGER NOT NULL,
            underpaid INTEGER NOT NULL
        , scene TEXT, said TEXT NOT NULL DEFAULT '', input TEXT NOT NULL DEFAULT 'keys', ends_coup INTEGER NOT NULL DEFAULT 0
            CHECK (ends_coup IN (0, 1))) STRICT;
INSERT INTO "answers" VALUES('430be7ee4f06462090e727f6d2fea9f7-1','430be7ee4f06462090e727f6d2fea9f7','ana','',1772442001250,1,NULL,'2026-03-02T09:00:00.000+00:00',0,'2026-03-02','draw','draw.banker.6.v5','banker','Th Ac 5h','7d 9d',NULL,NULL,'Banker: draw or stand?','stand','stand',1,1250,1,0,'','player-total-for-third-card always-draw','',0,0,'[{"type":"cards","coup":{"player":[["T","h"],["A","c"],["5","h"]],"banker":[["7","d"],["9","d"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('430be7ee4f06462090e727f6d2fea9f7-2','430be7ee4f06462090e727f6d2fea9f7','ana','',1772442002750,2,NULL,'2026-03-02T09:00:01.250+00:00',0,'2026-03-02','draw','draw.banker.3.v0','banker','Ac 4c Qh','As 2s',NULL,NULL,'Banker: draw or stand?','draw','draw',1,1500,1,0,'','always-stand','',0,0,'[{"type":"cards","coup":{"player":[["A","c"],["4","c"],["Q","h"]],"banker":[["A","s"],["2","s"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('430be7ee4f06462090e727f6d2fea9f7-3','430be7ee4f06462090e727f6d2fea9f7','ana','',1772442004500,3,NULL,'2026-03-02T09:00:02.750+00:00',0,'2026-03-02','draw','draw.banker.4.v1','banker','2s 3c Ac','2s 2d',NULL,NULL,'Banker: draw or stand?','stand','stand',1,1750,1,0,'','banker-by-player-rule player-total-for-third-card always-draw','',0,0,'[{"type":"cards","coup":{"player":[["2","s"],["3","c"],["A","c"]],"banker":[["2","s"],["2","d"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('430be7ee4f06462090e727f6d2fea9f7-4','430be7ee4f06462090e727f6d2fea9f7','ana','',1772442006500,4,NULL,'2026-03-02T09:00:04.500+00:00',0,'2026-03-02','draw','draw.banker.5.v3','banker','As Kh 3h','Qs 5s',NULL,NULL,'Banker: draw or stand?','stand','draw',0,2000,1,0,'Stand. Banker has 5 and Player''s third card is a 3. Banker 5 stands when Player''s third card is 0 to 3, 8 or 9.','banker-by-player-rule player-total-for-third-card always-draw','banker-by-player-rule player-total-for-third-card always-draw',0,0,'[{"type":"cards","coup":{"player":[["A","s"],["K","h"],["3","h"]],"banker":[["Q","s"],["5","s"]]},"asked_about":"banker"}]','Your answer: draw.','keys',0);
INSERT INTO "answers" VALUES('430be7ee4f06462090e727f6d2fea9f7-5','430be7ee4f06462090e727f6d2fea9f7','ana','',1772442007500,5,NULL,'2026-03-02T09:00:06.500+00:00',0,'2026-03-02','draw','draw.banker.4.v2','banker','Jh Ah 2s','3h Ad',NULL,NULL,'Banker: draw or stand?','draw','draw',1,1000,1,0,'','always-stand','',0,0,'[{"type":"cards","coup":{"player":[["J","h"],["A","h"],["2","s"]],"banker":[["3","h"],["A","d"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('430be7ee4f06462090e727f6d2fea9f7-6','430be7ee4f06462090e727f6d2fea9f7','ana','',1772442008750,6,NULL,'2026-03-02T09:00:07.500+00:00',0,'2026-03-02','draw','draw.banker.5.v8','banker','Kc 3d 8s','5c Tc',NULL,NULL,'Banker: draw or stand?','stand','stand',1,1250,1,0,'','banker-by-player-rule always-draw','',0,0,'[{"type":"cards","coup":{"player":[["K","c"],["3","d"],["8","s"]],"banker":[["5","c"],["T","c"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('430be7ee4f06462090e727f6d2fea9f7-7','430be7ee4f06462090e727f6d2fea9f7','ana','',1772442010250,7,NULL,'2026-03-02T09:00:08.750+00:00',0,'2026-03-02','draw','draw.banker.5.v7','banker','9h 5s 7c','5c Th',NULL,NULL,'Banker: draw or stand?','draw','draw',1,1500,1,0,'','player-total-for-third-card always-stand','',0,0,'[{"type":"cards","coup":{"player":[["9","h"],["5","s"],["7","c"]],"banker":[["5","c"],["T","h"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('430be7ee4f06462090e727f6d2fea9f7-8','430be7ee4f06462090e727f6d2fea9f7','ana','',1772442012000,8,NULL,'2026-03-02T09:00:10.250+00:00',0,'2026-03-02','draw','draw.banker.5.v4','banker','Ad 4h 4c','5d Qh',NULL,NULL,'Banker: draw or stand?','draw','stand',0,1750,1,0,'Draw. Banker has 5 and Player''s third card is a 4. Banker 5 draws when Player''s third card is 4 to 7.','player-total-for-third-card always-stand','player-total-for-third-card always-stand',0,0,'[{"type":"cards","coup":{"player":[["A","d"],["4","h"],["4","c"]],"banker":[["5","d"],["Q","h"]]},"asked_about":"banker"}]','Your answer: stand.','keys',0);
INSERT INTO "answers" VALUES('430be7ee4f06462090e727f6d2fea9f7-9','430be7ee4f06462090e727f6d2fea9f7','ana','',1772442014000,9,NULL,'2026-03-02T09:00:12.000+00:00',0,'2026-03-02','draw','draw.banker.6.v6','banker','2d Td 6s','Td 6c',NULL,NULL,'Banker: draw or stand?','draw','draw',1,2000,1,0,'','banker-by-player-rule player-total-for-third-card always-stand','',0,0,'[{"type":"cards","coup":{"player":[["2","d"],["T","d"],["6","s"]],"banker":[["T","d"],["6","c"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('430be7ee4f06462090e727f6d2fea9f7-10','430be7ee4f06462090e727f6d2fea9f7','ana','',1772442015000,10,NULL,'2026-03-02T09:00:14.000+00:00',0,'2026-03-02','draw','draw.banker.4.v7','banker','2d Ah 7c','7h 7s',NULL,NULL,'Banker: draw or stand?','draw','draw',1,1000,1,0,'','player-total-for-third-card always-stand','',0,0,'[{"type":"cards","coup":{"player":[["2","d"],["A","h"],["7","c"]],"banker":[["7","h"],["7","s"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('430be7ee4f06462090e727f6d2fea9f7-11','430be7ee4f06462090e727f6d2fea9f7','ana','',1772442016250,11,NULL,'2026-03-02T09:00:15.000+00:00',0,'2026-03-02','draw','draw.banker.5.v4','banker','Kc Jd 4d','5d Kh',NULL,NULL,'Banker: draw or stand?','draw','draw',1,1250,1,0,'','always-stand','',0,0,'[{"type":"cards","coup":{"player":[["K","c"],["J","d"],["4","d"]],"banker":[["5","d"],["K","h"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('430be7ee4f06462090e727f6d2fea9f7-12','430be7ee4f06462090e727f6d2fea9f7','ana','',1772442017750,12,NULL,'2026-03-02T09:00:16.250+00:00',0,'2026-03-02','draw','draw.banker.5.stood','banker','2c 5h','3d 2d',NULL,NULL,'Banker: draw or stand?','draw','stand',0,1500,1,0,'Draw. Banker has 5 and Player stood on 7. When Player stands, Banker draws on 0 to 5.','always-stand','always-stand',0,0,'[{"type":"cards","coup":{"player":[["2","c"],["5","h"]],"banker":[["3","d"],["2","d"]]},"asked_about":"banker"}]','Your answer: stand.','keys',0);
INSERT INTO "answers" VALUES('6c0681e59a9343caad23273f724f3e70-1','6c0681e59a9343caad23273f724f3e70','anna','EZ (ez)',1772442019000,1,NULL,'2026-03-02T09:00:17.750+00:00',0,'2026-03-02','payout','payout.main.tie.tie',NULL,'4s 9s 5c','5c Jh 3s','tie',18000,'Pay, push or take?','1440.00','1440.00',1,1250,1,0,'','tie-for-one','',0,0,'[{"type":"cards","coup":{"player":[["4","s"],["9","s"],["5","c"]],"banker":[["5","c"],["J","h"],["3","s"]]}},{"type":"stake","bet":"tie","amount":18000},{"type":"terms"}]','','keys',0);
INSERT INTO "answers" VALUES('6c0681e59a9343caad23273f724f3e70-2','6c0681e59a9343caad23273f724f3e70','anna','EZ (ez)',1772442020500,2,NULL,'2026-03-02T09:00:19.000+00:00',0,'2026-03-02','payout','payout.main.player.player',NULL,'2s 3c Ac','2d Qh 3s','player',30000,'Pay, push or take?','300.00','?',0,1500,1,0,'Pay $300. Player wins with 6 over 5. Player pays 1:1.','','',0,0,'[{"type":"cards","coup":{"player":[["2","s"],["3","c"],["A","c"]],"banker":[["2","d"],["Q","h"],["3","s"]]}},{"type":"stake","bet":"player","amount":30000},{"type":"terms"}]','You did not know.','keys',0);
INSERT INTO "answers" VALUES('6c0681e59a9343caad23273f724f3e70-3','6c0681e59a9343caad23273f724f3e70','anna','EZ (ez)',1772442022250,3,NULL,'2026-03-02T09:00:20.500+00:00',0,'2026-03-02','payout','payout.main.player.tie',NULL,'Qs 2c 2h','Qs As 3s','player',2000,'Pay, push or take?','push','push',1,1750,1,0,'','take-on-tie','',0,0,'[{"type":"cards","coup":{"player":[["Q","s"],["2","c"],["2","h"]],"banker":[["Q","s"],["A","s"],["3","s"]]}},{"type":"stake","bet":"player","amount":2000},{"type":"terms"}]','','keys',0);
INSERT INTO "answers" VALUES('6c0681e59a9343caad23273f724f3e70-4','6c0681e59a9343caad23273f724f3e70','anna','EZ (ez)',1772442024250,4,NULL,'2026-03-02T09:00:22.250+00:00',0,'2026-03-02','payout','payout.main.player.lose',NULL,'5c 6s Ac','7s Qh','player',17000,'Pay, push or take?','take','?',0,2000,1,0,'Take. Banker wins with 7 over 2. Player pays only when Player wins.','','',0,0,'[{"type":"cards","coup":{"player":[["5","c"],["6","s"],["A","c"]],"banker":[["7","s"],["Q","h"]]}},{"type":"stake","bet":"player","amount":17000},{"type":"terms"}]','You did not know.','keys',0);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-1','051a1fb7bd394b409442087f8e80316a','ana','',1772528425500,1,1,'2026-03-03T09:00:24.250+00:00',0,'2026-03-03','total','total.two.small','player','4d 3h','7c 3c',NULL,NULL,'Player total?','7','7',1,1250,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["4","d"],["3","h"]],"banker":[["7","c"],["3","c"]]},"asked_about":"player"}]','','keys',0);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-2','051a1fb7bd394b409442087f8e80316a','ana','',1772528427000,2,1,'2026-03-03T09:00:25.500+00:00',0,'2026-03-03','total','total.two.exactly-ten','banker','4d 3h','7c 3c',NULL,NULL,'Banker total?','0','0',1,1500,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["4","d"],["3","h"]],"banker":[["7","c"],["3","c"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-3','051a1fb7bd394b409442087f8e80316a','ana','',1772528428750,3,1,'2026-03-03T09:00:27.000+00:00',0,'2026-03-03','draw','draw.player.7','player','4d 3h','7c 3c',NULL,NULL,'Player: draw or stand?','stand','stand',1,1750,1,0,'','always-draw','',0,0,'[{"type":"cards","coup":{"player":[["4","d"],["3","h"]],"banker":[["7","c"],["3","c"]]},"asked_about":"player"}]','','keys',0);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-4','051a1fb7bd394b409442087f8e80316a','ana','',1772528430750,4,1,'2026-03-03T09:00:28.750+00:00',0,'2026-03-03','draw','draw.banker.0.stood','banker','4d 3h','7c 3c',NULL,NULL,'Banker: draw or stand?','draw','draw',1,2000,1,0,'','always-stand','',0,0,'[{"type":"cards","coup":{"player":[["4","d"],["3","h"]],"banker":[["7","c"],["3","c"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-5','051a1fb7bd394b409442087f8e80316a','ana','',1772528431750,5,1,'2026-03-03T09:00:30.750+00:00',0,'2026-03-03','total','total.three.exactly-ten','banker','4d 3h','7c 3c Qd',NULL,NULL,'Banker total?','0','0',1,1000,1,0,'','courts-as-11-to-13','',0,0,'[{"type":"cards","coup":{"player":[["4","d"],["3","h"]],"banker":[["7","c"],["3","c"],["Q","d"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-6','051a1fb7bd394b409442087f8e80316a','ana','',1772528433000,6,1,'2026-03-03T09:00:31.750+00:00',0,'2026-03-03','winner','winner.player',NULL,'4d 3h','7c 3c Qd',NULL,NULL,'Winner?','player','player',1,1250,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["4","d"],["3","h"]],"banker":[["7","c"],["3","c"],["Q","d"]]}}]','','keys',0);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-7','051a1fb7bd394b409442087f8e80316a','ana','Standard (standard)',1772528434500,7,1,'2026-03-03T09:00:33.000+00:00',0,'2026-03-03','payout','payout.main.tie.lose',NULL,'4d 3h','7c 3c Qd','tie',8000,'Pay, push or take?','take','take',1,1500,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["4","d"],["3","h"]],"banker":[["7","c"],["3","c"],["Q","d"]]}},{"type":"stake","bet":"tie","amount":8000},{"type":"terms"}]','','keys',1);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-8','051a1fb7bd394b409442087f8e80316a','ana','',1772528436250,8,2,'2026-03-03T09:00:34.500+00:00',0,'2026-03-03','total','total.two.past-ten','player','5s 7c','Qh Qs',NULL,NULL,'Player total?','2','2',1,1750,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["5","s"],["7","c"]],"banker":[["Q","h"],["Q","s"]]},"asked_about":"player"}]','','keys',0);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-9','051a1fb7bd394b409442087f8e80316a','ana','',1772528438250,9,2,'2026-03-03T09:00:36.250+00:00',0,'2026-03-03','total','total.two.court','banker','5s 7c','Qh Qs',NULL,NULL,'Banker total?','0','4',0,2000,1,0,'Banker has 0. 0 + 0 = 0. Tens and picture cards count 0.','courts-as-11-to-13','courts-as-11-to-13',0,0,'[{"type":"cards","coup":{"player":[["5","s"],["7","c"]],"banker":[["Q","h"],["Q","s"]]},"asked_about":"banker"}]','Your answer: 4.','keys',0);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-10','051a1fb7bd394b409442087f8e80316a','ana','',1772528439250,10,2,'2026-03-03T09:00:38.250+00:00',0,'2026-03-03','draw','draw.player.2','player','5s 7c','Qh Qs',NULL,NULL,'Player: draw or stand?','draw','draw',1,1000,1,0,'','always-stand','',0,0,'[{"type":"cards","coup":{"player":[["5","s"],["7","c"]],"banker":[["Q","h"],["Q","s"]]},"asked_about":"player"}]','','keys',0);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-11','051a1fb7bd394b409442087f8e80316a','ana','',1772528440500,11,2,'2026-03-03T09:00:39.250+00:00',0,'2026-03-03','total','total.three.court','player','5s 7c Js','Qh Qs',NULL,NULL,'Player total?','2','2',1,1250,1,0,'','courts-as-11-to-13','',0,0,'[{"type":"cards","coup":{"player":[["5","s"],["7","c"],["J","s"]],"banker":[["Q","h"],["Q","s"]]},"asked_about":"player"}]','','keys',0);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-12','051a1fb7bd394b409442087f8e80316a','ana','',1772528442000,12,2,'2026-03-03T09:00:40.500+00:00',0,'2026-03-03','draw','draw.banker.0.v0','banker','5s 7c Js','Qh Qs',NULL,NULL,'Banker: draw or stand?','draw','draw',1,1500,1,0,'','always-stand','',0,0,'[{"type":"cards","coup":{"player":[["5","s"],["7","c"],["J","s"]],"banker":[["Q","h"],["Q","s"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-13','051a1fb7bd394b409442087f8e80316a','ana','',1772528443750,13,2,'2026-03-03T09:00:42.000+00:00',0,'2026-03-03','total','total.three.court','banker','5s 7c Js','Qh Qs 5h',NULL,NULL,'Banker total?','5','5',1,1750,1,0,'','courts-as-11-to-13','',0,0,'[{"type":"cards","coup":{"player":[["5","s"],["7","c"],["J","s"]],"banker":[["Q","h"],["Q","s"],["5","h"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-14','051a1fb7bd394b409442087f8e80316a','ana','',1772528445750,14,2,'2026-03-03T09:00:43.750+00:00',0,'2026-03-03','winner','winner.banker',NULL,'5s 7c Js','Qh Qs 5h',NULL,NULL,'Winner?','banker','banker',1,2000,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["5","s"],["7","c"],["J","s"]],"banker":[["Q","h"],["Q","s"],["5","h"]]}}]','','keys',0);
INSERT INTO "answers" VALUES('051a1fb7bd394b409442087f8e80316a-15','051a1fb7bd394b409442087f8e80316a','ana','Standard (standard)',1772528446750,15,2,'2026-03-03T09:00:45.750+00:00',0,'2026-03-03','payout','payout.main.banker.banker.round',NULL,'5s 7c Js','Qh Qs 5h','banker',26000,'Pay, push or take?','247.00','247.00',1,1000,1,0,'','forgot-commission tenth-as-commission','',0,0,'[{"type":"cards","coup":{"player":[["5","s"],["7","c"],["J","s"]],"banker":[["Q","h"],["Q","s"],["5","h"]]}},{"type":"stake","bet":"banker","amount":26000},{"type":"terms"}]','','keys',1);
INSERT INTO "answers" VALUES('40bad453ed554bdfac6c6f1a165345e8-1','40bad453ed554bdfac6c6f1a165345e8','ana','Standard (standard)',1772528448000,1,1,'2026-03-03T09:00:46.750+00:00',0,'2026-03-03','burn','burn.pips',NULL,NULL,NULL,NULL,NULL,'How many more cards are burnt?','8','8',1,1250,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true},{"number":2,"taken":false},{"number":3,"taken":false},{"number":4,"taken":true},{"number":5,"taken":true},{"number":6,"taken":true},{"number":7,"taken":false}],"matters":false,"in_shoe":415},{"type":"card","place":"turned-up","card":["8","c"]},{"type":"note","text":"A new shoe. This card is turned up."}]','','keys',0);
INSERT INTO "answers" VALUES('40bad453ed554bdfac6c6f1a165345e8-2','40bad453ed554bdfac6c6f1a165345e8','ana','Standard (standard)',1772528449500,2,1,'2026-03-03T09:00:48.000+00:00',0,'2026-03-03','limits','limits.in-order',NULL,NULL,NULL,NULL,NULL,'Which seat has a bet that is not allowed?','none','none',1,1500,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":29000,"tie":2600}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":4,"taken":true,"stakes":{"player":600,"tie":500}},{"number":5,"taken":true,"stakes":{"player":1000}},{"number":6,"taken":true,"stakes":{"player":5000}},{"number":7,"taken":false}],"in_shoe":407,"discards":9},{"type":"limits","bets":["player","banker","tie"]}]','','keys',0);
INSERT INTO "answers" VALUES('40bad453ed554bdfac6c6f1a165345e8-3','40bad453ed554bdfac6c6f1a165345e8','ana','',1772528451250,3,1,'2026-03-03T09:00:49.500+00:00',0,'2026-03-03','total','total.two.court','player','3c Kh','As 4h',NULL,NULL,'Player total?','3','3',1,1750,1,0,'','courts-as-11-to-13','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":29000,"tie":2600}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":4,"taken":true,"stakes":{"player":600,"tie":500}},{"number":5,"taken":true,"stakes":{"player":1000}},{"number":6,"taken":true,"stakes":{"player":5000}},{"number":7,"taken":false}],"matters":false,"in_shoe":403,"discards":9},{"type":"cards","coup":{"player":[["3","c"],["K","h"]],"banker":[["A","s"],["4","h"]]},"asked_about":"player"}]','','keys',0);
INSERT INTO "answers" VALUES('40bad453ed554bdfac6c6f1a165345e8-4','40bad453ed554bdfac6c6f1a165345e8','ana','',1772528453250,4,1,'2026-03-03T09:00:51.250+00:00',0,'2026-03-03','total','total.two.ace','banker','3c Kh','As 4h',NULL,NULL,'Banker total?','5','5',1,2000,1,0,'','ace-as-zero','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":29000,"tie":2600}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":4,"taken":true,"stakes":{"player":600,"tie":500}},{"number":5,"taken":true,"stakes":{"player":1000}},{"number":6,"taken":true,"stakes":{"player":5000}},{"number":7,"taken":false}],"matters":false,"in_shoe":403,"discards":9},{"type":"cards","coup":{"player":[["3","c"],["K","h"]],"banker":[["A","s"],["4","h"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('40bad453ed554bdfac6c6f1a165345e8-5','40bad453ed554bdfac6c6f1a165345e8','ana','',1772528454250,5,1,'2026-03-03T09:00:53.250+00:00',0,'2026-03-03','next-card','draw.player.3','player','3c Kh','As 4h',NULL,NULL,'Who gets the next card?','player','?',0,1000,1,0,'Player gets it. Player has 3. Player draws on 0 to 5.','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":29000,"tie":2600}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":4,"taken":true,"stakes":{"player":600,"tie":500}},{"number":5,"taken":true,"stakes":{"player":1000}},{"number":6,"taken":true,"stakes":{"player":5000}},{"number":7,"taken":false}],"matters":false,"in_shoe":403,"discards":9},{"type":"cards","coup":{"player":[["3","c"],["K","h"]],"banker":[["A","s"],["4","h"]]}}]','You did not know.','keys',0);
INSERT INTO "answers" VALUES('40bad453ed554bdfac6c6f1a165345e8-6','40bad453ed554bdfac6c6f1a165345e8','ana','',1772528455500,6,1,'2026-03-03T09:00:54.250+00:00',0,'2026-03-03','total','total.three.court','player','3c Kh Ad','As 4h',NULL,NULL,'Player total?','4','4',1,1250,1,0,'','ace-as-zero courts-as-11-to-13','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":29000,"tie":2600}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":4,"taken":true,"stakes":{"player":600,"tie":500}},{"number":5,"taken":true,"stakes":{"player":1000}},{"number":6,"taken":true,"stakes":{"player":5000}},{"number":7,"taken":false}],"matters":false,"in_shoe":402,"discards":9},{"type":"cards","coup":{"player":[["3","c"],["K","h"],["A","d"]],"banker":[["A","s"],["4","h"]]},"asked_about":"player"}]','','keys',0);
INSERT INTO "answers" VALUES('40bad453ed554bdfac6c6f1a165345e8-7','40bad453ed554bdfac6c6f1a165345e8','ana','',1772528457000,7,1,'2026-03-03T09:00:55.500+00:00',0,'2026-03-03','next-card','draw.banker.5.v1','banker','3c Kh Ad','As 4h',NULL,NULL,'Who gets the next card?','nobody','nobody',1,1500,1,0,'','banker-by-player-rule player-total-for-third-card','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":29000,"tie":2600}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":4,"taken":true,"stakes":{"player":600,"tie":500}},{"number":5,"taken":true,"stakes":{"player":1000}},{"number":6,"taken":true,"stakes":{"player":5000}},{"number":7,"taken":false}],"matters":false,"in_shoe":402,"discards":9},{"type":"cards","coup":{"player":[["3","c"],["K","h"],["A","d"]],"banker":[["A","s"],["4","h"]]}}]','','keys',0);
INSERT INTO "answers" VALUES('40bad453ed554bdfac6c6f1a165345e8-8','40bad453ed554bdfac6c6f1a165345e8','ana','',1772528458750,8,1,'2026-03-03T09:00:57.000+00:00',0,'2026-03-03','winner','winner.banker',NULL,'3c Kh Ad','As 4h',NULL,NULL,'Winner?','banker','banker',1,1750,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":29000,"tie":2600}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":4,"taken":true,"stakes":{"player":600,"tie":500}},{"number":5,"taken":true,"stakes":{"player":1000}},{"number":6,"taken":true,"stakes":{"player":5000}},{"number":7,"taken":false}],"matters":false,"in_shoe":402,"discards":9},{"type":"cards","coup":{"player":[["3","c"],["K","h"],["A","d"]],"banker":[["A","s"],["4","h"]]}}]','','keys',0);
INSERT INTO "answers" VALUES('40bad453ed554bdfac6c6f1a165345e8-9','40bad453ed554bdfac6c6f1a165345e8','ana','Standard (standard)',1772528460750,9,1,'2026-03-03T09:00:58.750+00:00',0,'2026-03-03','losers','losers.win',NULL,'3c Kh Ad','As 4h',NULL,NULL,'Which seats have a losing bet?','1 4 5 6','1 4 5 6',1,2000,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":29000,"tie":2600}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":4,"taken":true,"stakes":{"player":600,"tie":500}},{"number":5,"taken":true,"stakes":{"player":1000}},{"number":6,"taken":true,"stakes":{"player":5000}},{"number":7,"taken":false}],"in_shoe":402,"discards":9},{"type":"cards","coup":{"player":[["3","c"],["K","h"],["A","d"]],"banker":[["A","s"],["4","h"]]}}]','','keys',0);
INSERT INTO "answers" VALUES('40bad453ed554bdfac6c6f1a165345e8-10','40bad453ed554bdfac6c6f1a165345e8','ana','Standard (standard)',1772528461750,10,1,'2026-03-03T09:01:00.750+00:00',0,'2026-03-03','pay-order','pay-order.one-or-none',NULL,'3c Kh Ad','As 4h',NULL,NULL,'Which seats are paid, in order?','none','?',0,1000,1,0,'No bet wins, so no seat is paid.','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true},{"number":2,"taken":false},{"number":3,"taken":false},{"number":4,"taken":true},{"number":5,"taken":true},{"number":6,"taken":true},{"number":7,"taken":false}],"in_shoe":402,"discards":9},{"type":"cards","coup":{"player":[["3","c"],["K","h"],["A","d"]],"banker":[["A","s"],["4","h"]]}},{"type":"terms"}]','You did not know.','keys',1);
INSERT INTO "answers" VALUES('0bdba12b7fc748749c6283235baa4456-1','0bdba12b7fc748749c6283235baa4456','李明','',1772528463250,1,NULL,'2026-03-03T09:01:01.750+00:00',0,'2026-03-03','draw','draw.banker.4.v9','banker','8s 6c 9s','8c 6h',NULL,NULL,'Banker: draw or stand?','stand','stand',1,1500,1,0,'','banker-by-player-rule player-total-for-third-card always-draw','',0,0,'[{"type":"cards","coup":{"player":[["8","s"],["6","c"],["9","s"]],"banker":[["8","c"],["6","h"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('0bdba12b7fc748749c6283235baa4456-2','0bdba12b7fc748749c6283235baa4456','李明','Standard (standard)',1772528464750,2,NULL,'2026-03-03T09:01:03.250+00:00',0,'2026-03-03','commission','commission.round',NULL,'5h 7d 8c','3h Kc','banker',10000,'Commission?','5.00','5.00',1,1500,1,0,'','tenth-as-commission','',0,0,'[{"type":"cards","coup":{"player":[["5","h"],["7","d"],["8","c"]],"banker":[["3","h"],["K","c"]]}},{"type":"stake","bet":"banker","amount":10000},{"type":"note","text":"Banker wins, 3 over 0. Banker pays 1:1 less 5%."},{"type":"terms"}]','','keys',0);
INSERT INTO "answers" VALUES('fd5f5738f87a4dbb9e13d291c61c72c8-1','fd5f5738f87a4dbb9e13d291c61c72c8','李明','Standard (standard)',1772528466250,1,NULL,'2026-03-03T09:01:04.750+00:00',0,'2026-03-03','commission','commission.fives',NULL,'6h 6d As','Ts As 8h','banker',1500,'Commission?','0.75','0.75',1,1500,1,0,'','tenth-as-commission','',0,0,'[{"type":"cards","coup":{"player":[["6","h"],["6","d"],["A","s"]],"banker":[["T","s"],["A","s"],["8","h"]]}},{"type":"stake","bet":"banker","amount":1500},{"type":"note","text":"Banker wins, 9 over 3. Banker pays 1:1 less 5%."},{"type":"terms"}]','','keys',0);
INSERT INTO "answers" VALUES('fd5f5738f87a4dbb9e13d291c61c72c8-2','fd5f5738f87a4dbb9e13d291c61c72c8','李明','',1772528467750,2,NULL,'2026-03-03T09:01:06.250+00:00',0,'2026-03-03','draw','draw.player.6','player','Ad 5d','Js 7h',NULL,NULL,'Player: draw or stand?','stand','stand',1,1500,1,0,'','always-draw','',0,0,'[{"type":"cards","coup":{"player":[["A","d"],["5","d"]],"banker":[["J","s"],["7","h"]]},"asked_about":"player"}]','','keys',0);
INSERT INTO "answers" VALUES('fd5f5738f87a4dbb9e13d291c61c72c8-3','fd5f5738f87a4dbb9e13d291c61c72c8','李明','Standard (standard)',1772528469250,3,NULL,'2026-03-03T09:01:07.750+00:00',0,'2026-03-03','payout','payout.main.banker.banker.fives',NULL,'2s As','8s Jd','banker',15500,'Pay, push or take?','147.25','147.25',1,1500,1,0,'','forgot-commission tenth-as-commission','',0,0,'[{"type":"cards","coup":{"player":[["2","s"],["A","s"]],"banker":[["8","s"],["J","d"]]}},{"type":"stake","bet":"banker","amount":15500},{"type":"terms"}]','','keys',0);
INSERT INTO "answers" VALUES('fd5f5738f87a4dbb9e13d291c61c72c8-4','fd5f5738f87a4dbb9e13d291c61c72c8','李明','',1772528470750,4,NULL,'2026-03-03T09:01:09.250+00:00',0,'2026-03-03','total','total.two.ace','banker','4h 8c','7c As',NULL,NULL,'Banker total?','8','8',1,1500,1,0,'','ace-as-zero','',0,0,'[{"type":"cards","coup":{"player":[["4","h"],["8","c"]],"banker":[["7","c"],["A","s"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('fd5f5738f87a4dbb9e13d291c61c72c8-5','fd5f5738f87a4dbb9e13d291c61c72c8','李明','',1772528472250,5,NULL,'2026-03-03T09:01:10.750+00:00',0,'2026-03-03','draw','draw.banker.5.v4','banker','Kc As 4h','3c 2s',NULL,NULL,'Banker: draw or stand?','draw','draw',1,1500,1,0,'','always-stand','',0,0,'[{"type":"cards","coup":{"player":[["K","c"],["A","s"],["4","h"]],"banker":[["3","c"],["2","s"]]},"asked_about":"banker"}]','','keys',0);
INSERT INTO "answers" VALUES('fd5f5738f87a4dbb9e13d291c61c72c8-6','fd5f5738f87a4dbb9e13d291c61c72c8','李明','',1772528473750,6,NULL,'2026-03-03T09:01:12.250+00:00',0,'2026-03-03','winner','winner.player',NULL,'7h 3h 6d','5h 7c Jc',NULL,NULL,'Winner?','player','player',1,1500,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["7","h"],["3","h"],["6","d"]],"banker":[["5","h"],["7","c"],["J","c"]]}}]','','keys',0);
INSERT INTO "answers" VALUES('8eb9223bc85f4681b6944501f77212a8-1','8eb9223bc85f4681b6944501f77212a8','ana','',1772528475000,1,NULL,'2026-03-03T09:01:13.750+00:00',0,'2026-03-03','winner','winner.banker',NULL,'Ad Jc','8s Ah',NULL,NULL,'Winner?','banker','banker',1,1250,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["A","d"],["J","c"]],"banker":[["8","s"],["A","h"]]}}]','','keys',0);
INSERT INTO "answers" VALUES('8eb9223bc85f4681b6944501f77212a8-2','8eb9223bc85f4681b6944501f77212a8','ana','',1772528476500,2,NULL,'2026-03-03T09:01:15.000+00:00',0,'2026-03-03','draw','draw.banker.4.v0','banker','2s As Qh','4d Qs',NULL,NULL,'Banker: draw or stand?','stand','draw',0,1500,1,0,'Stand. Banker has 4 and Player''s third card is worth 0. Banker 4 stands when Player''s third card is 0, 1, 8 or 9.','banker-by-player-rule player-total-for-third-card always-draw','banker-by-player-rule player-total-for-third-card always-draw',0,0,'[{"type":"cards","coup":{"player":[["2","s"],["A","s"],["Q","h"]],"banker":[["4","d"],["Q","s"]]},"asked_about":"banker"}]','Your answer: draw.','keys',0);
INSERT INTO "answers" VALUES('8eb9223bc85f4681b6944501f77212a8-3','8eb9223bc85f4681b6944501f77212a8','ana','',1772528478250,3,NULL,'2026-03-03T09:01:16.500+00:00',0,'2026-03-03','total','total.two.ace','player','Ah 7d','5d 3c',NULL,NULL,'Player total?','8','8',1,1750,1,0,'','ace-as-zero','',0,0,'[{"type":"cards","coup":{"player":[["A","h"],["7","d"]],"banker":[["5","d"],["3","c"]]},"asked_about":"player"}]','','keys',0);
INSERT INTO "answers" VALUES('8eb9223bc85f4681b6944501f77212a8-4','8eb9223bc85f4681b6944501f77212a8','ana','',1772528480250,4,NULL,'2026-03-03T09:01:18.250+00:00',0,'2026-03-03','draw','draw.banker.4.v7','banker','9h 5s 7h','2d 2d',NULL,NULL,'Banker: draw or stand?','draw','stand',0,2000,1,0,'Draw. Banker has 4 and Player''s third card is a 7. Banker 4 draws when Player''s third card is 2 to 7.','player-total-for-third-card always-stand','player-total-for-third-card always-stand',0,0,'[{"type":"cards","coup":{"player":[["9","h"],["5","s"],["7","h"]],"banker":[["2","d"],["2","d"]]},"asked_about":"banker"}]','Your answer: stand.','keys',0);
INSERT INTO "answers" VALUES('8eb9223bc85f4681b6944501f77212a8-5','8eb9223bc85f4681b6944501f77212a8','ana','Standard (standard)',1772528481250,5,NULL,'2026-03-03T09:01:20.250+00:00',0,'2026-03-03','payout','payout.main.player.tie',NULL,'Ks Tc 7d','9s 5d 3s','player',2000,'Pay, push or take?','push','push',1,1000,1,0,'','take-on-tie','',0,0,'[{"type":"cards","coup":{"player":[["K","s"],["T","c"],["7","d"]],"banker":[["9","s"],["5","d"],["3","s"]]}},{"type":"stake","bet":"player","amount":2000},{"type":"terms"}]','','keys',0);
INSERT INTO "answers" VALUES('8eb9223bc85f4681b6944501f77212a8-6','8eb9223bc85f4681b6944501f77212a8','ana','Standard (standard)',1772528482500,6,NULL,'2026-03-03T09:01:21.250+00:00',0,'2026-03-03','commission','commission.fives',NULL,'3h Kh 9h','Js Ad 5d','banker',4500,'Commission?','2.25','4.50',0,1250,1,0,'It is $2.25. Commission on $45: a tenth is $4.50, and half of that is $2.25.','tenth-as-commission','tenth-as-commission',0,225,'[{"type":"cards","coup":{"player":[["3","h"],["K","h"],["9","h"]],"banker":[["J","s"],["A","d"],["5","d"]]}},{"type":"stake","bet":"banker","amount":4500},{"type":"note","text":"Banker wins, 6 over 2. Banker pays 1:1 less 5%."},{"type":"terms"}]','Your answer: $4.50.','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-1','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528483750,1,1,'2026-03-03T09:01:22.500+00:00',0,'2026-03-03','burn','burn.pips',NULL,NULL,NULL,NULL,NULL,'How many more cards are burnt?','7','7',1,1250,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true},{"number":6,"taken":true},{"number":7,"taken":true},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"matters":false,"as_chips":true,"in_shoe":415},{"type":"card","place":"turned-up","card":["7","d"]},{"type":"note","text":"A new shoe. This card is turned up."},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-2','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528485250,2,1,'2026-03-03T09:01:23.750+00:00',0,'2026-03-03','action','action.close',NULL,NULL,NULL,NULL,NULL,'What do you do next?','close','close',1,1500,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true,"stakes":{"player":1000}},{"number":7,"taken":true,"stakes":{"player":5000}},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"as_chips":true,"in_shoe":408,"discards":8},{"type":"limits","bets":["player","banker","tie"]},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-3','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528487000,3,1,'2026-03-03T09:01:25.250+00:00',0,'2026-03-03','action','action.exposed-card',NULL,NULL,NULL,NULL,NULL,'What do you do next?','supervisor','supervisor',1,1750,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true,"stakes":{"player":1000}},{"number":7,"taken":true,"stakes":{"player":5000}},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"as_chips":true,"in_shoe":408,"discards":8},{"type":"card","place":"in-shoe","card":["2","h"]},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-4','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528489000,4,1,'2026-03-03T09:01:27.000+00:00',0,'2026-03-03','remedy','remedy.face-up-card',NULL,NULL,NULL,NULL,NULL,'What will the supervisor''s ruling be?','plays','plays',1,2000,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true,"stakes":{"player":1000}},{"number":7,"taken":true,"stakes":{"player":5000}},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"matters":false,"as_chips":true,"in_shoe":408,"discards":8},{"type":"card","place":"in-shoe","card":["2","h"]},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-5','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528490000,5,1,'2026-03-03T09:01:29.000+00:00',0,'2026-03-03','action','action.deal',NULL,NULL,NULL,NULL,NULL,'What do you do next?','player','player',1,1000,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true,"stakes":{"player":1000}},{"number":7,"taken":true,"stakes":{"player":5000}},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"as_chips":true,"in_shoe":408,"discards":8},{"type":"note","text":"The betting is closed."},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-6','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528491250,6,1,'2026-03-03T09:01:30.000+00:00',0,'2026-03-03','action','action.call',NULL,'2h Ac','Ks Ts',NULL,NULL,'What do you do next?','call','?',0,1250,1,0,'New cards are down. Call them first.','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true,"stakes":{"player":1000}},{"number":7,"taken":true,"stakes":{"player":5000}},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"as_chips":true,"in_shoe":404,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"]],"banker":[["K","s"],["T","s"]]}},{"type":"rack"}]','You did not know.','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-7','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528492750,7,1,'2026-03-03T09:01:31.250+00:00',0,'2026-03-03','call','call.player-draws',NULL,'2h Ac','Ks Ts',NULL,NULL,'What is your call?','Player 3. Banker 0. Card for Player.','Player 3. Banker 0. Card for Player.',1,1500,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true,"stakes":{"player":1000}},{"number":7,"taken":true,"stakes":{"player":5000}},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"matters":false,"as_chips":true,"in_shoe":404,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"]],"banker":[["K","s"],["T","s"]]}},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-8','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528494500,8,1,'2026-03-03T09:01:32.750+00:00',0,'2026-03-03','action','action.deal',NULL,'2h Ac','Ks Ts',NULL,NULL,'What do you do next?','player','player',1,1750,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true,"stakes":{"player":1000}},{"number":7,"taken":true,"stakes":{"player":5000}},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"as_chips":true,"in_shoe":404,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"]],"banker":[["K","s"],["T","s"]]}},{"type":"note","text":"You have made the call."},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-9','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528496500,9,1,'2026-03-03T09:01:34.500+00:00',0,'2026-03-03','action','action.call',NULL,'2h Ac Kc','Ks Ts',NULL,NULL,'What do you do next?','call','call',1,2000,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true,"stakes":{"player":1000}},{"number":7,"taken":true,"stakes":{"player":5000}},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"as_chips":true,"in_shoe":403,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"],["K","c"]],"banker":[["K","s"],["T","s"]]}},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-10','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528497500,10,1,'2026-03-03T09:01:36.500+00:00',0,'2026-03-03','call','call.after-player',NULL,'2h Ac Kc','Ks Ts',NULL,NULL,'What is your call?','Player 3. Card for Banker.','Player 3. Card for Banker.',1,1000,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true,"stakes":{"player":1000}},{"number":7,"taken":true,"stakes":{"player":5000}},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"matters":false,"as_chips":true,"in_shoe":403,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"],["K","c"]],"banker":[["K","s"],["T","s"]]}},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-11','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528498750,11,1,'2026-03-03T09:01:37.500+00:00',0,'2026-03-03','action','action.deal',NULL,'2h Ac Kc','Ks Ts',NULL,NULL,'What do you do next?','banker','banker',1,1250,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true,"stakes":{"player":1000}},{"number":7,"taken":true,"stakes":{"player":5000}},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"as_chips":true,"in_shoe":403,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"],["K","c"]],"banker":[["K","s"],["T","s"]]}},{"type":"note","text":"You have made the call."},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-12','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528500250,12,1,'2026-03-03T09:01:38.750+00:00',0,'2026-03-03','action','action.call',NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'What do you do next?','call','?',0,1500,1,0,'New cards are down. Call them first.','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true,"stakes":{"player":1000}},{"number":7,"taken":true,"stakes":{"player":5000}},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"as_chips":true,"in_shoe":402,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"],["K","c"]],"banker":[["K","s"],["T","s"],["6","d"]]}},{"type":"rack"}]','You did not know.','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-13','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528502000,13,1,'2026-03-03T09:01:40.250+00:00',0,'2026-03-03','call','call.after-banker',NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'What is your call?','Banker 6. Banker wins, 6 over 3.','Banker 6. Banker wins, 6 over 3.',1,1750,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true,"stakes":{"player":1000}},{"number":7,"taken":true,"stakes":{"player":5000}},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"matters":false,"as_chips":true,"in_shoe":402,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"],["K","c"]],"banker":[["K","s"],["T","s"],["6","d"]]}},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-14','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528504000,14,1,'2026-03-03T09:01:42.000+00:00',0,'2026-03-03','action','action.take',NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'What do you do next?','take 7 player','take 7 player',1,2000,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true,"stakes":{"player":1000}},{"number":7,"taken":true,"stakes":{"player":5000}},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"as_chips":true,"in_shoe":402,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"],["K","c"]],"banker":[["K","s"],["T","s"],["6","d"]]}},{"type":"note","text":"You have made the call."},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-15','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528505000,15,1,'2026-03-03T09:01:44.000+00:00',0,'2026-03-03','action','action.take',NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'What do you do next?','take 6 player','take 6 player',1,1000,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true,"stakes":{"player":1000}},{"number":7,"taken":true},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"as_chips":true,"in_shoe":402,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"],["K","c"]],"banker":[["K","s"],["T","s"],["6","d"]]}},{"type":"note","text":"You have made the call."},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-16','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528506250,16,1,'2026-03-03T09:01:45.000+00:00',0,'2026-03-03','action','action.take',NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'What do you do next?','take 1 player','take 1 player',1,1250,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true,"stakes":{"player":18000}},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true},{"number":7,"taken":true},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"as_chips":true,"in_shoe":402,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"],["K","c"]],"banker":[["K","s"],["T","s"],["6","d"]]}},{"type":"note","text":"You have made the call."},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-17','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528507750,17,1,'2026-03-03T09:01:46.250+00:00',0,'2026-03-03','action','action.pay',NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'What do you do next?','pay 5 banker','pay 5 banker',1,1500,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true},{"number":7,"taken":true},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"as_chips":true,"in_shoe":402,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"],["K","c"]],"banker":[["K","s"],["T","s"],["6","d"]]}},{"type":"note","text":"You have made the call."},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-18','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528509500,18,1,'2026-03-03T09:01:47.750+00:00',0,'2026-03-03','chips','chips.even-money',NULL,'2h Ac Kc','Ks Ts 6d','banker',2000,'Which chips pay it?','4x5.00','?',0,1750,1,0,'Pay $20. Banker wins with 6 over 3. Pay in full, and mark $1 commission. Fewest chips: 4 red = $20.','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000}},{"number":6,"taken":true},{"number":7,"taken":true},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"in_hand":5,"as_chips":true,"in_shoe":402,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"],["K","c"]],"banker":[["K","s"],["T","s"],["6","d"]]}},{"type":"stake","bet":"banker","amount":2000,"as_chips":true},{"type":"rack"},{"type":"terms"}]','You did not know.','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-19','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528511500,19,1,'2026-03-03T09:01:49.500+00:00',0,'2026-03-03','action','action.mark',NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'What do you do next?','mark 5','mark 5',1,2000,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000},"paid":["banker"]},{"number":6,"taken":true},{"number":7,"taken":true},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"as_chips":true,"in_shoe":402,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"],["K","c"]],"banker":[["K","s"],["T","s"],["6","d"]]}},{"type":"note","text":"You have made the call."},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-20','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528512500,20,1,'2026-03-03T09:01:51.500+00:00',0,'2026-03-03','commission','commission.round',NULL,'2h Ac Kc','Ks Ts 6d','banker',2000,'Commission?','1.00','1.00',1,1000,1,0,'','tenth-as-commission','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000},"paid":["banker"]},{"number":6,"taken":true},{"number":7,"taken":true},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"in_hand":5,"as_chips":true,"in_shoe":402,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"],["K","c"]],"banker":[["K","s"],["T","s"],["6","d"]]}},{"type":"stake","bet":"banker","amount":2000,"as_chips":true},{"type":"note","text":"Banker wins, 6 over 3. Banker pays 1:1 less 5%."},{"type":"terms"},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-21','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528513750,21,1,'2026-03-03T09:01:52.500+00:00',0,'2026-03-03','action','action.clear',NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'What do you do next?','clear','clear',1,1250,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"stakes":{"banker":2000},"owed":100,"paid":["banker"]},{"number":6,"taken":true},{"number":7,"taken":true},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"as_chips":true,"in_shoe":402,"discards":8},{"type":"cards","coup":{"player":[["2","h"],["A","c"],["K","c"]],"banker":[["K","s"],["T","s"],["6","d"]]}},{"type":"note","text":"You have made the call."},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e3604b6c459e41e9866a7045cd6957ec-22','e3604b6c459e41e9866a7045cd6957ec','ana','Big table (big-table)',1772528515250,22,1,'2026-03-03T09:01:53.750+00:00',0,'2026-03-03','change','change.commission',NULL,NULL,NULL,NULL,NULL,'Change?','4.00','4.00',1,1500,1,0,'','','',0,0,'[{"type":"layout","seats":[{"number":1,"taken":true},{"number":2,"taken":false},{"number":3,"taken":false},{"number":5,"taken":true,"owed":100},{"number":6,"taken":true},{"number":7,"taken":true},{"number":8,"taken":false},{"number":9,"taken":false}],"holder":1,"in_hand":5,"as_chips":true,"in_shoe":402,"discards":14},{"type":"debt","seat":5,"owed":100,"handed_over":500,"occasion":"closing"},{"type":"terms"},{"type":"rack"}]','','keys',1);
INSERT INTO "answers" VALUES('e2b4187824bc4b87b74c79e4466c7ebb-1','e2b4187824bc4b87b74c79e4466c7ebb','ana','Tiger (tiger)',1772528516500,1,NULL,'2026-03-03T09:01:55.250+00:00',0,'2026-03-03','buy-in','buy-in.one-colour',NULL,NULL,NULL,NULL,NULL,'Which chips for the cash?','3x10000.00 2x5000.00','3x10000.00 2x5000.00',1,1250,1,0,'','','',0,0,'[{"type":"buy-in","cash":4000000,"first_bet":1000000},{"type":"rack"}]','','keys',0);
INSERT INTO "answers" VALUES('e2b4187824bc4b87b74c79e4466c7ebb-2','e2b4187824bc4b87b74c79e4466c7ebb','ana','Tiger (tiger)',1772528518000,2,NULL,'2026-03-03T09:01:56.500+00:00',0,'2026-03-03','colour-up','colour-up.one-colour',NULL,NULL,NULL,NULL,NULL,'Which chips for this stack?','6x100000.00 1x50000.00','?',0,1500,1,0,'13 orange is HK$650,000. Fewest chips: 6 white + 1 orange = HK$650,000.','','',0,0,'[{"type":"stack","stack":[[5000000,13]]},{"type":"rack"},{"type":"note","text":"A bettor is leaving, and wants these changed for higher chips."}]','You did not know.','keys',0);
INSERT INTO "answers" VALUES('e2b4187824bc4b87b74c79e4466c7ebb-3','e2b4187824bc4b87b74c79e4466c7ebb','ana','Tiger (tiger)',1772528519750,3,NULL,'2026-03-03T09:01:58.000+00:00',0,'2026-03-03','chips','chips.even-money',NULL,'2s 3c Ac','2d Qh 3s','player',1100000,'Which chips pay it?','1x10000.00 1x1000.00','1x10000.00 1x1000.00',1,1750,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["2","s"],["3","c"],["A","c"]],"banker":[["2","d"],["Q","h"],["3","s"]]}},{"type":"stake","bet":"player","amount":1100000},{"type":"rack"},{"type":"terms"}]','','keys',0);
INSERT INTO "answers" VALUES('74d8ecba3f754c848c70db3cf19f5337-1','74d8ecba3f754c848c70db3cf19f5337','ana','Tiger (tiger)',1772528521000,1,NULL,'2026-03-03T09:01:59.750+00:00',0,'2026-03-03','call','call.player-draws',NULL,'3c 2s','5s 5c',NULL,NULL,'What is your call?','Player 5. Banker 0. Card for Player.','Player 5. Banker 0. Card for Player.',1,1250,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["3","c"],["2","s"]],"banker":[["5","s"],["5","c"]]}}]','','keys',0);
INSERT INTO "answers" VALUES('74d8ecba3f754c848c70db3cf19f5337-2','74d8ecba3f754c848c70db3cf19f5337','ana','Tiger (tiger)',1772528522500,2,NULL,'2026-03-03T09:02:01.000+00:00',0,'2026-03-03','call','call.natural',NULL,'3d Ts','8d Kc',NULL,NULL,'What is your call?','Player 3. Banker 8. Banker wins, 8 over 3.','?',0,1500,1,0,'The call is “Player 3. Banker 8. Banker wins, 8 over 3.” Player: 3 + 0 = 3. Banker: 8 + 0 = 8. Banker has a natural 8. When either hand has 8 or 9 on two cards, both stand.','','',0,0,'[{"type":"cards","coup":{"player":[["3","d"],["T","s"]],"banker":[["8","d"],["K","c"]]}}]','You did not know.','keys',0);
INSERT INTO "answers" VALUES('74d8ecba3f754c848c70db3cf19f5337-3','74d8ecba3f754c848c70db3cf19f5337','ana','Tiger (tiger)',1772528524250,3,NULL,'2026-03-03T09:02:02.500+00:00',0,'2026-03-03','call','call.player-stands',NULL,'5d 2h','Jh 3d',NULL,NULL,'What is your call?','Player 7. Banker 3. Card for Banker.','Player 7. Banker 3. Card for Banker.',1,1750,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["5","d"],["2","h"]],"banker":[["J","h"],["3","d"]]}}]','','keys',0);
INSERT INTO "answers" VALUES('c62adebc052e4285bf1e9a8419dbd162-1','c62adebc052e4285bf1e9a8419dbd162','ana','Tiger (tiger)',1772528525500,1,NULL,'2026-03-03T09:02:04.250+00:00',0,'2026-03-03','remedy','remedy.late-bet',NULL,'7d 5d','3c Js','player',6000000,'Play on, or call the supervisor for which ruling?','refuse','refuse',1,1250,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["7","d"],["5","d"]],"banker":[["3","c"],["J","s"]]}},{"type":"stake","bet":"player","amount":6000000},{"type":"limits","bets":["player"]},{"type":"card","place":"in-shoe","card":null},{"type":"note","text":"The bettor adds chips to this bet now."}]','','keys',0);
INSERT INTO "answers" VALUES('c62adebc052e4285bf1e9a8419dbd162-2','c62adebc052e4285bf1e9a8419dbd162','ana','Tiger (tiger)',1772528527000,2,NULL,'2026-03-03T09:02:05.500+00:00',0,'2026-03-03','remedy','remedy.in-order.limit',NULL,'7c 4d 8c','2s 3c','player',50000,'Play on, or call the supervisor for which ruling?','play-on','?',0,1500,1,0,'Play on: nothing is wrong. The bet is within its limits. A bet exactly on a limit is allowed.','','',0,0,'[{"type":"cards","coup":{"player":[["7","c"],["4","d"],["8","c"]],"banker":[["2","s"],["3","c"]]}},{"type":"stake","bet":"player","amount":50000},{"type":"limits","bets":["player"]},{"type":"card","place":"in-shoe","card":null},{"type":"note","text":"The dealing is finished. The result is not called yet."}]','You did not know.','keys',0);
INSERT INTO "answers" VALUES('c62adebc052e4285bf1e9a8419dbd162-3','c62adebc052e4285bf1e9a8419dbd162','ana','Tiger (tiger)',1772528528750,3,NULL,'2026-03-03T09:02:07.000+00:00',0,'2026-03-03','remedy','remedy.in-order.cards',NULL,'Qs 2c 8h','Qs 3c','player',550000,'Play on, or call the supervisor for which ruling?','play-on','play-on',1,1750,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["Q","s"],["2","c"],["8","h"]],"banker":[["Q","s"],["3","c"]]}},{"type":"stake","bet":"player","amount":550000},{"type":"limits","bets":["player"]},{"type":"card","place":"in-shoe","card":null},{"type":"note","text":"The dealing is finished. The result is not called yet."}]','','keys',0);
INSERT INTO "answers" VALUES('4c8c9ba3c59744f69e6fbdd50888c083-1','4c8c9ba3c59744f69e6fbdd50888c083','ana','Tiger (tiger)',1772528530000,1,NULL,'2026-03-03T09:02:08.750+00:00',0,'2026-03-03','audit','audit.ok',NULL,'2s Ac','6c 2h',NULL,NULL,'All ok, or what is wrong: cards, value, winner or money?','ok','ok',1,1250,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["2","s"],["A","c"]],"banker":[["6","c"],["2","h"]]}},{"type":"called","player_total":3,"banker_total":8,"winner":"banker"},{"type":"settled","bet":"banker","amount":3800000,"paid":null,"net":3800000},{"type":"terms"}]','','keys',0);
INSERT INTO "answers" VALUES('4c8c9ba3c59744f69e6fbdd50888c083-2','4c8c9ba3c59744f69e6fbdd50888c083','ana','Tiger (tiger)',1772528531500,2,NULL,'2026-03-03T09:02:10.000+00:00',0,'2026-03-03','audit','audit.winner',NULL,'2s Th Ks','Qs Kh Ks',NULL,NULL,'All ok, or what is wrong: cards, value, winner or money?','winner','?',0,1500,1,0,'The winner is wrong. Banker was called, but the cards say: Player wins, 2 over 0.','','',0,0,'[{"type":"cards","coup":{"player":[["2","s"],["T","h"],["K","s"]],"banker":[["Q","s"],["K","h"],["K","s"]]}},{"type":"called","player_total":2,"banker_total":0,"winner":"banker"},{"type":"settled","bet":"big-tiger","amount":20000,"paid":null,"net":-20000},{"type":"terms"}]','You did not know.','keys',0);
INSERT INTO "answers" VALUES('4c8c9ba3c59744f69e6fbdd50888c083-3','4c8c9ba3c59744f69e6fbdd50888c083','ana','Tiger (tiger)',1772528533250,3,NULL,'2026-03-03T09:02:11.500+00:00',0,'2026-03-03','audit','audit.ok',NULL,'5s Qc 7c','3h Jc Qd',NULL,NULL,'All ok, or what is wrong: cards, value, winner or money?','ok','ok',1,1750,1,0,'','','',0,0,'[{"type":"cards","coup":{"player":[["5","s"],["Q","c"],["7","c"]],"banker":[["3","h"],["J","c"],["Q","d"]]}},{"type":"called","player_total":2,"banker_total":3,"winner":"banker"},{"type":"settled","bet":"tie","amount":700000,"paid":null,"net":-700000},{"type":"terms"}]','','keys',0);
CREATE TABLE endings (
            session TEXT PRIMARY KEY NOT NULL REFERENCES sessions (id),
            ended_at TEXT NOT NULL,
            finished INTEGER NOT NULL CHECK (finished IN (0, 1))
        ) STRICT;
INSERT INTO "endings" VALUES('430be7ee4f06462090e727f6d2fea9f7','2026-03-02T09:00:17.750+00:00',1);
INSERT INTO "endings" VALUES('6c0681e59a9343caad23273f724f3e70','2026-03-02T09:00:24.250+00:00',1);
INSERT INTO "endings" VALUES('051a1fb7bd394b409442087f8e80316a','2026-03-03T09:00:46.750+00:00',1);
INSERT INTO "endings" VALUES('40bad453ed554bdfac6c6f1a165345e8','2026-03-03T09:01:01.750+00:00',1);
INSERT INTO "endings" VALUES('0bdba12b7fc748749c6283235baa4456','2026-03-03T09:01:04.750+00:00',0);
INSERT INTO "endings" VALUES('fd5f5738f87a4dbb9e13d291c61c72c8','2026-03-03T09:01:13.750+00:00',1);
INSERT INTO "endings" VALUES('8eb9223bc85f4681b6944501f77212a8','2026-03-03T09:01:22.500+00:00',1);
INSERT INTO "endings" VALUES('e3604b6c459e41e9866a7045cd6957ec','2026-03-03T09:01:55.250+00:00',1);
INSERT INTO "endings" VALUES('e2b4187824bc4b87b74c79e4466c7ebb','2026-03-03T09:01:59.750+00:00',1);
INSERT INTO "endings" VALUES('74d8ecba3f754c848c70db3cf19f5337','2026-03-03T09:02:04.250+00:00',1);
INSERT INTO "endings" VALUES('c62adebc052e4285bf1e9a8419dbd162','2026-03-03T09:02:08.750+00:00',1);
INSERT INTO "endings" VALUES('4c8c9ba3c59744f69e6fbdd50888c083','2026-03-03T09:02:13.250+00:00',1);
CREATE TABLE extra_time (
            name_key TEXT PRIMARY KEY NOT NULL,
            percent INTEGER NOT NULL
        ) STRICT;
CREATE TABLE last_trainee (
            only INTEGER PRIMARY KEY CHECK (only = 1),
            name TEXT NOT NULL
        ) STRICT;
INSERT INTO "last_trainee" VALUES(1,'Ana');
CREATE TABLE marks (
            id TEXT PRIMARY KEY NOT NULL,
            name_key TEXT NOT NULL,
            position INTEGER NOT NULL,
            marked_at TEXT NOT NULL,
            day TEXT NOT NULL,
            item TEXT NOT NULL,
            passed INTEGER NOT NULL CHECK (passed IN (0, 1))
        ) STRICT;
INSERT INTO "marks" VALUES('a52b49e84b3743e6b12860a38271ba4c','ana',1772528533250,'2026-03-03T09:02:13.250+00:00','2026-03-03','Shuffle',1);
CREATE TABLE milestones (
            id TEXT PRIMARY KEY NOT NULL,
            session TEXT NOT NULL REFERENCES sessions (id),
            name_key TEXT NOT NULL,
            name TEXT NOT NULL,
            scope TEXT NOT NULL,
            reached INTEGER NOT NULL CHECK (reached IN (0, 1))
        ) STRICT;
CREATE TABLE openings (
            id TEXT PRIMARY KEY NOT NULL,
            drill TEXT NOT NULL,
            title TEXT NOT NULL,
            seed INTEGER NOT NULL,
            drill_file TEXT NOT NULL,
            house TEXT NOT NULL,
            house_file TEXT NOT NULL,
            opened_at TEXT NOT NULL,
            closed_at TEXT
        ) STRICT;
CREATE TABLE origins (
            place TEXT NOT NULL,
            row TEXT NOT NULL,
            origin TEXT NOT NULL,
            name_key TEXT NOT NULL,
            PRIMARY KEY (place, row, origin)
        ) STRICT, WITHOUT ROWID;
INSERT INTO "origins" VALUES('marks.name_key','a52b49e84b3743e6b12860a38271ba4c','1 001772442000000 430be7ee4f06462090e727f6d2fea9f7','ana');
INSERT INTO "origins" VALUES('renames.new_key','d8b8d99337d54dc8bbec32a2baeea1e7','1 001772442000000 430be7ee4f06462090e727f6d2fea9f7','ana');
INSERT INTO "origins" VALUES('renames.old_key','d8b8d99337d54dc8bbec32a2baeea1e7','1 001772442017750 6c0681e59a9343caad23273f724f3e70','anna');
INSERT INTO "origins" VALUES('sessions.name_key','051a1fb7bd394b409442087f8e80316a','1 001772442000000 430be7ee4f06462090e727f6d2fea9f7','ana');
INSERT INTO "origins" VALUES('sessions.name_key','0bdba12b7fc748749c6283235baa4456','1 001772528461750 0bdba12b7fc748749c6283235baa4456','李明');
INSERT INTO "origins" VALUES('sessions.name_key','40bad453ed554bdfac6c6f1a165345e8','1 001772442000000 430be7ee4f06462090e727f6d2fea9f7','ana');
INSERT INTO "origins" VALUES('sessions.name_key','430be7ee4f06462090e727f6d2fea9f7','1 001772442000000 430be7ee4f06462090e727f6d2fea9f7','ana');
INSERT INTO "origins" VALUES('sessions.name_key','4c8c9ba3c59744f69e6fbdd50888c083','1 001772442000000 430be7ee4f06462090e727f6d2fea9f7','ana');
INSERT INTO "origins" VALUES('sessions.name_key','6c0681e59a9343caad23273f724f3e70','1 001772442017750 6c0681e59a9343caad23273f724f3e70','anna');
INSERT INTO "origins" VALUES('sessions.name_key','74d8ecba3f754c848c70db3cf19f5337','1 001772442000000 430be7ee4f06462090e727f6d2fea9f7','ana');
INSERT INTO "origins" VALUES('sessions.name_key','8eb9223bc85f4681b6944501f77212a8','1 001772442000000 430be7ee4f06462090e727f6d2fea9f7','ana');
INSERT INTO "origins" VALUES('sessions.name_key','c62adebc052e4285bf1e9a8419dbd162','1 001772442000000 430be7ee4f06462090e727f6d2fea9f7','ana');
INSERT INTO "origins" VALUES('sessions.name_key','e2b4187824bc4b87b74c79e4466c7ebb','1 001772442000000 430be7ee4f06462090e727f6d2fea9f7','ana');
INSERT INTO "origins" VALUES('sessions.name_key','e3604b6c459e41e9866a7045cd6957ec','1 001772442000000 430be7ee4f06462090e727f6d2fea9f7','ana');
INSERT INTO "origins" VALUES('sessions.name_key','fd5f5738f87a4dbb9e13d291c61c72c8','1 001772528461750 0bdba12b7fc748749c6283235baa4456','李明');
CREATE TABLE phones (
            digest TEXT PRIMARY KEY NOT NULL,
            name TEXT NOT NULL,
            name_key TEXT NOT NULL
        ) STRICT;
CREATE TABLE places (
            name_key TEXT PRIMARY KEY NOT NULL,
            session TEXT NOT NULL
        ) STRICT;
CREATE TABLE renames (
            id TEXT PRIMARY KEY NOT NULL,
            position INTEGER NOT NULL,
            old_key TEXT NOT NULL,
            new_name TEXT NOT NULL,
            new_key TEXT NOT NULL
        ) STRICT;
INSERT INTO "renames" VALUES('d8b8d99337d54dc8bbec32a2baeea1e7',1772528533250,'anna','Ana','ana');
CREATE TABLE sat_alone (
            drill TEXT PRIMARY KEY NOT NULL,
            allowed INTEGER NOT NULL CHECK (allowed IN (0, 1))
        ) STRICT;
CREATE TABLE sessions (
            id TEXT PRIMARY KEY NOT NULL,
            name TEXT NOT NULL,
            name_key TEXT NOT NULL,
            position INTEGER NOT NULL,
            started_at TEXT NOT NULL,
            utc_offset INTEGER NOT NULL,
            day TEXT NOT NULL,
            drill TEXT NOT NULL,
            title TEXT NOT NULL,
            deal TEXT NOT NULL,
            exam INTEGER NOT NULL CHECK (exam IN (0, 1)),
            house TEXT NOT NULL,
            house_name TEXT NOT NULL,
            currency TEXT NOT NULL,
            seed INTEGER NOT NULL,
            length INTEGER,
            shortened INTEGER NOT NULL CHECK (shortened IN (0, 1)),
            extra_time INTEGER NOT NULL,
            paper TEXT,
            marks TEXT,
            drill_file TEXT NOT NULL,
            house_file TEXT NOT NULL
        , plan TEXT) STRICT;
INSERT INTO "sessions" VALUES('430be7ee4f06462090e727f6d2fea9f7','Ana','ana',1772442000000,'2026-03-02T09:00:00.000+00:00',0,'2026-03-02','banker-rule','Banker''s rule','adaptive',0,'standard','Standard','$',1,12,1,0,NULL,NULL,'title = "Banker''s rule"
about = "Does Banker draw or stand? All 88 cases, with the tricky ones first."

[skills]
"draw.banker" = 1
','# The usual game. To describe your own table, copy this file, edit it and check it:
#   croupier houses standard > mine.toml
#   croupier odds --house mine.toml
#   croupier use mine.toml
# Only the name and the bets are required. Every other value here is the default.

name = "Standard"
decks = 8
currency = "$"
unit = 0.01               # the smallest amount that is ever paid
round_winnings = "down"   # or "up", when odds such as 3:2 leave less than a unit
minimum = 5               # the limits of every bet that has none of its own
maximum = 1000
chips = { quarter = 0.25, white = 1, red = 5, green = 25, black = 100, purple = 500, orange = 1000 }

[commission]
collect = "withheld"      # taken off each win. Or "marked": owed by the seat, collected later
round = "down"            # or "up"
# round_to = 0.25         # left out, it is the unit

[table]
seats = [1, 2, 3, 4, 5, 6, 7]
pay_order = "highest-first"   # or "lowest-first"

[shoe]
burn = true               # turn up a card and burn that many
cut_card = 14             # how many cards lie behind it
coups_after_cut_card = 1  # dealt after the coup in which it shows
passes = false            # true where the shoe goes round the seats

# Each bet is a list of pay lines, tried from the top. The first that holds settles the bet,
# and if none holds it loses. Odds are "to one": the stake is returned as well.
[bets.player]
pays = [
  { winner = "player", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.banker]
pays = [
  { winner = "banker", odds = "1:1", commission = "5%" },
  { winner = "tie", odds = "push" },
]

[bets.tie]
pays = [{ winner = "tie", odds = "8:1" }]
','{"drill":{"source":{"path":"banker-rule.toml","text":"title = \"Banker''s rule\"\nabout = \"Does Banker draw or stand? All 88 cases, with the tricky ones first.\"\n\n[skills]\n\"draw.banker\" = 1\n"},"key":"banker-rule","title":"Banker''s rule","about":"Does Banker draw or stand? All 88 cases, with the tricky ones first.","lesson":"","deal":"adaptive","count":30,"skills":{"draw.banker":1.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60,"due_only":false,"attempts":null,"fatal":[]},"count":12}');
INSERT INTO "sessions" VALUES('6c0681e59a9343caad23273f724f3e70','Anna','anna',1772442017750,'2026-03-02T09:00:17.750+00:00',0,'2026-03-02','payouts','Payouts','adaptive',0,'ez','EZ','$',1,4,1,0,NULL,NULL,'title = "Payouts"
about = "Pay, push or take a Player, Banker or Tie bet."
count = 20

[skills]
"payout.main" = 1
','# No commission. In its place, a Banker win with a three-card 7 is a push.
# `croupier houses standard` shows every key with its default.

name = "EZ"

[bets.player]
pays = [
  { winner = "player", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.banker]
pays = [
  # The exception comes first, because the first line that holds settles the bet.
  { winner = "banker", total = 7, cards = 3, odds = "push" },
  { winner = "banker", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.tie]
pays = [{ winner = "tie", odds = "8:1" }]

[bets.dragon-7]                # shown as "Dragon 7"; add name = "..." for another name
minimum = 1                    # limits of its own
maximum = 100
step = 1                       # whole stakes only
needs = ["player", "banker"]   # only beside one of these bets
pays = [{ winner = "banker", total = 7, cards = 3, odds = "40:1" }]

[bets.panda-8]
minimum = 1
maximum = 100
step = 1
needs = ["player", "banker"]
pays = [{ winner = "player", total = 8, cards = 3, odds = "25:1" }]
','{"drill":{"source":{"path":"payouts.toml","text":"title = \"Payouts\"\nabout = \"Pay, push or take a Player, Banker or Tie bet.\"\ncount = 20\n\n[skills]\n\"payout.main\" = 1\n"},"key":"payouts","title":"Payouts","about":"Pay, push or take a Player, Banker or Tie bet.","lesson":"","deal":"adaptive","count":20,"skills":{"payout.main":1.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60,"due_only":false,"attempts":null,"fatal":[]},"count":4}');
INSERT INTO "sessions" VALUES('051a1fb7bd394b409442087f8e80316a','Ana','ana',1772528424250,'2026-03-03T09:00:24.250+00:00',0,'2026-03-03','coup','Whole coups','shoe',0,'standard','Standard','$',1,2,1,0,NULL,NULL,'title = "Whole coups"
about = "Deal from a shuffled shoe, and make every decision in order."
deal = "shoe"
count = 10   # coups
','# The usual game. To describe your own table, copy this file, edit it and check it:
#   croupier houses standard > mine.toml
#   croupier odds --house mine.toml
#   croupier use mine.toml
# Only the name and the bets are required. Every other value here is the default.

name = "Standard"
decks = 8
currency = "$"
unit = 0.01               # the smallest amount that is ever paid
round_winnings = "down"   # or "up", when odds such as 3:2 leave less than a unit
minimum = 5               # the limits of every bet that has none of its own
maximum = 1000
chips = { quarter = 0.25, white = 1, red = 5, green = 25, black = 100, purple = 500, orange = 1000 }

[commission]
collect = "withheld"      # taken off each win. Or "marked": owed by the seat, collected later
round = "down"            # or "up"
# round_to = 0.25         # left out, it is the unit

[table]
seats = [1, 2, 3, 4, 5, 6, 7]
pay_order = "highest-first"   # or "lowest-first"

[shoe]
burn = true               # turn up a card and burn that many
cut_card = 14             # how many cards lie behind it
coups_after_cut_card = 1  # dealt after the coup in which it shows
passes = false            # true where the shoe goes round the seats

# Each bet is a list of pay lines, tried from the top. The first that holds settles the bet,
# and if none holds it loses. Odds are "to one": the stake is returned as well.
[bets.player]
pays = [
  { winner = "player", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.banker]
pays = [
  { winner = "banker", odds = "1:1", commission = "5%" },
  { winner = "tie", odds = "push" },
]

[bets.tie]
pays = [{ winner = "tie", odds = "8:1" }]
','{"drill":{"source":{"path":"coup.toml","text":"title = \"Whole coups\"\nabout = \"Deal from a shuffled shoe, and make every decision in order.\"\ndeal = \"shoe\"\ncount = 10   # coups\n"},"key":"coup","title":"Whole coups","about":"Deal from a shuffled shoe, and make every decision in order.","lesson":"","deal":"shoe","count":10,"skills":{},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60,"due_only":false,"attempts":null,"fatal":[]},"count":2}');
INSERT INTO "sessions" VALUES('40bad453ed554bdfac6c6f1a165345e8','Ana','ana',1772528446751,'2026-03-03T09:00:46.750+00:00',0,'2026-03-03','table','The table','table',0,'standard','Standard','$',1,1,1,0,NULL,NULL,'title = "The table"
about = "Deal at a full table. It asks you about each step, in order."
deal = "table"
busy = 60   # percent of the seats
','# The usual game. To describe your own table, copy this file, edit it and check it:
#   croupier houses standard > mine.toml
#   croupier odds --house mine.toml
#   croupier use mine.toml
# Only the name and the bets are required. Every other value here is the default.

name = "Standard"
decks = 8
currency = "$"
unit = 0.01               # the smallest amount that is ever paid
round_winnings = "down"   # or "up", when odds such as 3:2 leave less than a unit
minimum = 5               # the limits of every bet that has none of its own
maximum = 1000
chips = { quarter = 0.25, white = 1, red = 5, green = 25, black = 100, purple = 500, orange = 1000 }

[commission]
collect = "withheld"      # taken off each win. Or "marked": owed by the seat, collected later
round = "down"            # or "up"
# round_to = 0.25         # left out, it is the unit

[table]
seats = [1, 2, 3, 4, 5, 6, 7]
pay_order = "highest-first"   # or "lowest-first"

[shoe]
burn = true               # turn up a card and burn that many
cut_card = 14             # how many cards lie behind it
coups_after_cut_card = 1  # dealt after the coup in which it shows
passes = false            # true where the shoe goes round the seats

# Each bet is a list of pay lines, tried from the top. The first that holds settles the bet,
# and if none holds it loses. Odds are "to one": the stake is returned as well.
[bets.player]
pays = [
  { winner = "player", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.banker]
pays = [
  { winner = "banker", odds = "1:1", commission = "5%" },
  { winner = "tie", odds = "push" },
]

[bets.tie]
pays = [{ winner = "tie", odds = "8:1" }]
','{"drill":{"source":{"path":"table.toml","text":"title = \"The table\"\nabout = \"Deal at a full table. It asks you about each step, in order.\"\ndeal = \"table\"\nbusy = 60   # percent of the seats\n"},"key":"table","title":"The table","about":"Deal at a full table. It asks you about each step, in order.","lesson":"","deal":"table","count":null,"skills":{},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60.0,"due_only":false,"attempts":null,"fatal":[]},"count":1}');
INSERT INTO "sessions" VALUES('0bdba12b7fc748749c6283235baa4456','李明','李明',1772528461750,'2026-03-03T09:01:01.750+00:00',0,'2026-03-03','audition','Audition','paper',1,'standard','Standard','$',1,70,0,0,'87c9b20cf499','{"total": {"accuracy": 90.0, "seconds": 3.0}, "draw": {"accuracy": 100.0, "seconds": 3.0}, "winner": {"accuracy": 100.0, "seconds": 4.0}, "commission": {"accuracy": 80.0, "seconds": 8.0}, "payout": {"accuracy": 90.0, "seconds": 8.0}}','# An exam, because it has a [pass] table. These marks are croupier''s own defaults, not a
# published standard: copy this file and set your school''s.
title = "Audition"
about = "Totals, draws, results and money. Every tricky draw is asked."
count = 70
time_limit = 30   # seconds for each question

# Shares of the questions. The draws need 23 of them to cover the tricky cases.
[skills]
total = 12
draw = 34
winner = 4
commission = 5
"payout.main" = 11
"payout.side" = 4   # in a house that has side bets

[pass]   # percent right, and median seconds
total = { accuracy = 90, seconds = 3 }
draw = { accuracy = 100, seconds = 3 }
winner = { accuracy = 100, seconds = 4 }
commission = { accuracy = 80, seconds = 8 }
payout = { accuracy = 90, seconds = 8 }
','# The usual game. To describe your own table, copy this file, edit it and check it:
#   croupier houses standard > mine.toml
#   croupier odds --house mine.toml
#   croupier use mine.toml
# Only the name and the bets are required. Every other value here is the default.

name = "Standard"
decks = 8
currency = "$"
unit = 0.01               # the smallest amount that is ever paid
round_winnings = "down"   # or "up", when odds such as 3:2 leave less than a unit
minimum = 5               # the limits of every bet that has none of its own
maximum = 1000
chips = { quarter = 0.25, white = 1, red = 5, green = 25, black = 100, purple = 500, orange = 1000 }

[commission]
collect = "withheld"      # taken off each win. Or "marked": owed by the seat, collected later
round = "down"            # or "up"
# round_to = 0.25         # left out, it is the unit

[table]
seats = [1, 2, 3, 4, 5, 6, 7]
pay_order = "highest-first"   # or "lowest-first"

[shoe]
burn = true               # turn up a card and burn that many
cut_card = 14             # how many cards lie behind it
coups_after_cut_card = 1  # dealt after the coup in which it shows
passes = false            # true where the shoe goes round the seats

# Each bet is a list of pay lines, tried from the top. The first that holds settles the bet,
# and if none holds it loses. Odds are "to one": the stake is returned as well.
[bets.player]
pays = [
  { winner = "player", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.banker]
pays = [
  { winner = "banker", odds = "1:1", commission = "5%" },
  { winner = "tie", odds = "push" },
]

[bets.tie]
pays = [{ winner = "tie", odds = "8:1" }]
','{"drill":{"source":{"path":"audition.toml","text":"# An exam, because it has a [pass] table. These marks are croupier''s own defaults, not a\n# published standard: copy this file and set your school''s.\ntitle = \"Audition\"\nabout = \"Totals, draws, results and money. Every tricky draw is asked.\"\ncount = 70\ntime_limit = 30   # seconds for each question\n\n# Shares of the questions. The draws need 23 of them to cover the tricky cases.\n[skills]\ntotal = 12\ndraw = 34\nwinner = 4\ncommission = 5\n\"payout.main\" = 11\n\"payout.side\" = 4   # in a house that has side bets\n\n[pass]   # percent right, and median seconds\ntotal = { accuracy = 90, seconds = 3 }\ndraw = { accuracy = 100, seconds = 3 }\nwinner = { accuracy = 100, seconds = 4 }\ncommission = { accuracy = 80, seconds = 8 }\npayout = { accuracy = 90, seconds = 8 }\n"},"key":"audition","title":"Audition","about":"Totals, draws, results and money. Every tricky draw is asked.","lesson":"","deal":"paper","count":70,"skills":{"total":12.0,"draw":34.0,"winner":4.0,"commission":5.0,"payout.main":11.0,"payout.side":4.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":30.0,"marks":{"total":{"accuracy":90.0,"seconds":3.0},"draw":{"accuracy":100.0,"seconds":3.0},"winner":{"accuracy":100.0,"seconds":4.0},"commission":{"accuracy":80.0,"seconds":8.0},"payout":{"accuracy":90.0,"seconds":8.0}},"busy":60,"due_only":false,"attempts":null,"fatal":[]}}');
INSERT INTO "sessions" VALUES('fd5f5738f87a4dbb9e13d291c61c72c8','李明','李明',1772528464751,'2026-03-03T09:01:04.750+00:00',0,'2026-03-03','audition','Audition','paper',1,'standard','Standard','$',1,6,1,25,'87c9b20cf499','{"total": {"accuracy": 90.0, "seconds": 3.75}, "draw": {"accuracy": 100.0, "seconds": 3.75}, "winner": {"accuracy": 100.0, "seconds": 5.0}, "commission": {"accuracy": 80.0, "seconds": 10.0}, "payout": {"accuracy": 90.0, "seconds": 10.0}}','# An exam, because it has a [pass] table. These marks are croupier''s own defaults, not a
# published standard: copy this file and set your school''s.
title = "Audition"
about = "Totals, draws, results and money. Every tricky draw is asked."
count = 70
time_limit = 30   # seconds for each question

# Shares of the questions. The draws need 23 of them to cover the tricky cases.
[skills]
total = 12
draw = 34
winner = 4
commission = 5
"payout.main" = 11
"payout.side" = 4   # in a house that has side bets

[pass]   # percent right, and median seconds
total = { accuracy = 90, seconds = 3 }
draw = { accuracy = 100, seconds = 3 }
winner = { accuracy = 100, seconds = 4 }
commission = { accuracy = 80, seconds = 8 }
payout = { accuracy = 90, seconds = 8 }
','# The usual game. To describe your own table, copy this file, edit it and check it:
#   croupier houses standard > mine.toml
#   croupier odds --house mine.toml
#   croupier use mine.toml
# Only the name and the bets are required. Every other value here is the default.

name = "Standard"
decks = 8
currency = "$"
unit = 0.01               # the smallest amount that is ever paid
round_winnings = "down"   # or "up", when odds such as 3:2 leave less than a unit
minimum = 5               # the limits of every bet that has none of its own
maximum = 1000
chips = { quarter = 0.25, white = 1, red = 5, green = 25, black = 100, purple = 500, orange = 1000 }

[commission]
collect = "withheld"      # taken off each win. Or "marked": owed by the seat, collected later
round = "down"            # or "up"
# round_to = 0.25         # left out, it is the unit

[table]
seats = [1, 2, 3, 4, 5, 6, 7]
pay_order = "highest-first"   # or "lowest-first"

[shoe]
burn = true               # turn up a card and burn that many
cut_card = 14             # how many cards lie behind it
coups_after_cut_card = 1  # dealt after the coup in which it shows
passes = false            # true where the shoe goes round the seats

# Each bet is a list of pay lines, tried from the top. The first that holds settles the bet,
# and if none holds it loses. Odds are "to one": the stake is returned as well.
[bets.player]
pays = [
  { winner = "player", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.banker]
pays = [
  { winner = "banker", odds = "1:1", commission = "5%" },
  { winner = "tie", odds = "push" },
]

[bets.tie]
pays = [{ winner = "tie", odds = "8:1" }]
','{"drill":{"source":{"path":"audition.toml","text":"# An exam, because it has a [pass] table. These marks are croupier''s own defaults, not a\n# published standard: copy this file and set your school''s.\ntitle = \"Audition\"\nabout = \"Totals, draws, results and money. Every tricky draw is asked.\"\ncount = 70\ntime_limit = 30   # seconds for each question\n\n# Shares of the questions. The draws need 23 of them to cover the tricky cases.\n[skills]\ntotal = 12\ndraw = 34\nwinner = 4\ncommission = 5\n\"payout.main\" = 11\n\"payout.side\" = 4   # in a house that has side bets\n\n[pass]   # percent right, and median seconds\ntotal = { accuracy = 90, seconds = 3 }\ndraw = { accuracy = 100, seconds = 3 }\nwinner = { accuracy = 100, seconds = 4 }\ncommission = { accuracy = 80, seconds = 8 }\npayout = { accuracy = 90, seconds = 8 }\n"},"key":"audition","title":"Audition","about":"Totals, draws, results and money. Every tricky draw is asked.","lesson":"","deal":"paper","count":70,"skills":{"total":12.0,"draw":34.0,"winner":4.0,"commission":5.0,"payout.main":11.0,"payout.side":4.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":30.0,"marks":{"total":{"accuracy":90.0,"seconds":3.0},"draw":{"accuracy":100.0,"seconds":3.0},"winner":{"accuracy":100.0,"seconds":4.0},"commission":{"accuracy":80.0,"seconds":8.0},"payout":{"accuracy":90.0,"seconds":8.0}},"busy":60,"due_only":false,"attempts":null,"fatal":[]},"count":6}');
INSERT INTO "sessions" VALUES('8eb9223bc85f4681b6944501f77212a8','Ana','ana',1772528473750,'2026-03-03T09:01:13.750+00:00',0,'2026-03-03','audition','Audition','paper',1,'standard','Standard','$',2,6,1,0,'e0706c2b656c','{"total": {"accuracy": 90.0, "seconds": 3.0}, "draw": {"accuracy": 100.0, "seconds": 3.0}, "winner": {"accuracy": 100.0, "seconds": 4.0}, "commission": {"accuracy": 80.0, "seconds": 8.0}, "payout": {"accuracy": 90.0, "seconds": 8.0}}','# An exam, because it has a [pass] table. These marks are croupier''s own defaults, not a
# published standard: copy this file and set your school''s.
title = "Audition"
about = "Totals, draws, results and money. Every tricky draw is asked."
count = 70
time_limit = 30   # seconds for each question

# Shares of the questions. The draws need 23 of them to cover the tricky cases.
[skills]
total = 12
draw = 34
winner = 4
commission = 5
"payout.main" = 11
"payout.side" = 4   # in a house that has side bets

[pass]   # percent right, and median seconds
total = { accuracy = 90, seconds = 3 }
draw = { accuracy = 100, seconds = 3 }
winner = { accuracy = 100, seconds = 4 }
commission = { accuracy = 80, seconds = 8 }
payout = { accuracy = 90, seconds = 8 }
','# The usual game. To describe your own table, copy this file, edit it and check it:
#   croupier houses standard > mine.toml
#   croupier odds --house mine.toml
#   croupier use mine.toml
# Only the name and the bets are required. Every other value here is the default.

name = "Standard"
decks = 8
currency = "$"
unit = 0.01               # the smallest amount that is ever paid
round_winnings = "down"   # or "up", when odds such as 3:2 leave less than a unit
minimum = 5               # the limits of every bet that has none of its own
maximum = 1000
chips = { quarter = 0.25, white = 1, red = 5, green = 25, black = 100, purple = 500, orange = 1000 }

[commission]
collect = "withheld"      # taken off each win. Or "marked": owed by the seat, collected later
round = "down"            # or "up"
# round_to = 0.25         # left out, it is the unit

[table]
seats = [1, 2, 3, 4, 5, 6, 7]
pay_order = "highest-first"   # or "lowest-first"

[shoe]
burn = true               # turn up a card and burn that many
cut_card = 14             # how many cards lie behind it
coups_after_cut_card = 1  # dealt after the coup in which it shows
passes = false            # true where the shoe goes round the seats

# Each bet is a list of pay lines, tried from the top. The first that holds settles the bet,
# and if none holds it loses. Odds are "to one": the stake is returned as well.
[bets.player]
pays = [
  { winner = "player", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.banker]
pays = [
  { winner = "banker", odds = "1:1", commission = "5%" },
  { winner = "tie", odds = "push" },
]

[bets.tie]
pays = [{ winner = "tie", odds = "8:1" }]
','{"drill":{"source":{"path":"audition.toml","text":"# An exam, because it has a [pass] table. These marks are croupier''s own defaults, not a\n# published standard: copy this file and set your school''s.\ntitle = \"Audition\"\nabout = \"Totals, draws, results and money. Every tricky draw is asked.\"\ncount = 70\ntime_limit = 30   # seconds for each question\n\n# Shares of the questions. The draws need 23 of them to cover the tricky cases.\n[skills]\ntotal = 12\ndraw = 34\nwinner = 4\ncommission = 5\n\"payout.main\" = 11\n\"payout.side\" = 4   # in a house that has side bets\n\n[pass]   # percent right, and median seconds\ntotal = { accuracy = 90, seconds = 3 }\ndraw = { accuracy = 100, seconds = 3 }\nwinner = { accuracy = 100, seconds = 4 }\ncommission = { accuracy = 80, seconds = 8 }\npayout = { accuracy = 90, seconds = 8 }\n"},"key":"audition","title":"Audition","about":"Totals, draws, results and money. Every tricky draw is asked.","lesson":"","deal":"paper","count":70,"skills":{"total":12.0,"draw":34.0,"winner":4.0,"commission":5.0,"payout.main":11.0,"payout.side":4.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":30.0,"marks":{"total":{"accuracy":90.0,"seconds":3.0},"draw":{"accuracy":100.0,"seconds":3.0},"winner":{"accuracy":100.0,"seconds":4.0},"commission":{"accuracy":80.0,"seconds":8.0},"payout":{"accuracy":90.0,"seconds":8.0}},"busy":60,"due_only":false,"attempts":null,"fatal":[]},"count":6}');
INSERT INTO "sessions" VALUES('e3604b6c459e41e9866a7045cd6957ec','Ana','ana',1772528482501,'2026-03-03T09:01:22.500+00:00',0,'2026-03-03','live-table','The live table','live',0,'big-table','Big table','$',1,1,1,0,NULL,NULL,'title = "The live table"
about = "Nobody tells you what to do next. Bets are chips, and things go wrong."
deal = "live"
busy = 45   # percent of the seats
','# The big table: bettors hold the shoe in turn, and commission is marked and collected later.
# `croupier houses standard` shows every key with its default.

name = "Big table"
minimum = 5
maximum = 2000

[commission]
collect = "marked"   # a Banker win is paid in full, and the seat owes the commission
round_to = 0.25
round = "up"         # so a win of 12 owes 0.75, not 0.60

[table]
seats = [1, 2, 3, 5, 6, 7, 8, 9]   # no seat 4; the shoe passes in this order

[shoe]
passes = true        # it stays while Banker wins or the hands tie

[bets.player]
pays = [
  { winner = "player", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.banker]
pays = [
  { winner = "banker", odds = "1:1", commission = "5%" },
  { winner = "tie", odds = "push" },
]

[bets.tie]
maximum = 250
needs = ["player", "banker"]   # a Tie may not stand alone
pays = [{ winner = "tie", odds = "8:1" }]
','{"drill":{"source":{"path":"live-table.toml","text":"title = \"The live table\"\nabout = \"Nobody tells you what to do next. Bets are chips, and things go wrong.\"\ndeal = \"live\"\nbusy = 45   # percent of the seats\n"},"key":"live-table","title":"The live table","about":"Nobody tells you what to do next. Bets are chips, and things go wrong.","lesson":"","deal":"live","count":null,"skills":{},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":45.0,"due_only":false,"attempts":null,"fatal":[]},"count":1}');
INSERT INTO "sessions" VALUES('e2b4187824bc4b87b74c79e4466c7ebb','Ana','ana',1772528515251,'2026-03-03T09:01:55.250+00:00',0,'2026-03-03','chips','Chips','adaptive',0,'tiger','Tiger','HK$',1,3,1,0,NULL,NULL,'title = "Chips"
about = "Read a stack, pay a win in chips, and change cash and small chips."
count = 16

[skills]
stack = 2
chips = 3
buy-in = 1
colour-up = 1
','# A high-stakes table in the Asian style: no commission, the Tiger bets and a differential.
# `croupier houses standard` shows every key with its default.

name = "Tiger"
currency = "HK$"
unit = 50
minimum = 500
maximum = 200000

[chips]
green = 50
black = 100
purple = 500
yellow = 1000
red = 5000
blue = 10000
orange = 50000
white = 100000

[table]
differential = 300000         # the widest gap between all Player stakes and all Banker stakes
over_maximum = "to-maximum"   # of a larger bet, only the maximum is paid or taken

[shoe]
burn = "decks"                # one card for each deck

[bets.player]
step = 100
excludes = ["banker"]         # one seat may not back both hands
pays = [
  { winner = "player", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.banker]
step = 100                    # so that half of any stake can be paid in chips
pays = [
  { winner = "banker", total = 6, odds = "1:2" },
  { winner = "banker", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.tie]
minimum = 100
maximum = 25000
step = 100
pays = [{ winner = "tie", odds = "8:1" }]

[bets.tiger]
minimum = 100
maximum = 10000
step = 100
pays = [
  { winner = "banker", total = 6, cards = 2, odds = "12:1" },
  { winner = "banker", total = 6, cards = 3, odds = "20:1" },
]

[bets.small-tiger]
minimum = 100
maximum = 10000
step = 100
pays = [{ winner = "banker", total = 6, cards = 2, odds = "22:1" }]

[bets.big-tiger]
minimum = 100
maximum = 10000
step = 100
pays = [{ winner = "banker", total = 6, cards = 3, odds = "50:1" }]

[bets.tiger-tie]
minimum = 100
maximum = 10000
step = 100
pays = [{ winner = "tie", total = 6, odds = "35:1" }]

[bets.tiger-pair]
minimum = 100
maximum = 10000
step = 100
pays = [
  { pair = "twin", odds = "100:1" },   # both hands start with a pair, of the same rank
  { pair = "both", odds = "20:1" },
  { pair = "either", odds = "4:1" },
]
','{"drill":{"source":{"path":"chips.toml","text":"title = \"Chips\"\nabout = \"Read a stack, pay a win in chips, and change cash and small chips.\"\ncount = 16\n\n[skills]\nstack = 2\nchips = 3\nbuy-in = 1\ncolour-up = 1\n"},"key":"chips","title":"Chips","about":"Read a stack, pay a win in chips, and change cash and small chips.","lesson":"","deal":"adaptive","count":16,"skills":{"stack":2.0,"chips":3.0,"buy-in":1.0,"colour-up":1.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60,"due_only":false,"attempts":null,"fatal":[]},"count":3}');
INSERT INTO "sessions" VALUES('74d8ecba3f754c848c70db3cf19f5337','Ana','ana',1772528519751,'2026-03-03T09:01:59.750+00:00',0,'2026-03-03','calls','Calls','adaptive',0,'tiger','Tiger','HK$',1,3,1,0,NULL,NULL,'title = "Calls"
about = "Say the whole call for the cards on the table, in your house''s words."
count = 18

[skills]
call = 1
','# A high-stakes table in the Asian style: no commission, the Tiger bets and a differential.
# `croupier houses standard` shows every key with its default.

name = "Tiger"
currency = "HK$"
unit = 50
minimum = 500
maximum = 200000

[chips]
green = 50
black = 100
purple = 500
yellow = 1000
red = 5000
blue = 10000
orange = 50000
white = 100000

[table]
differential = 300000         # the widest gap between all Player stakes and all Banker stakes
over_maximum = "to-maximum"   # of a larger bet, only the maximum is paid or taken

[shoe]
burn = "decks"                # one card for each deck

[bets.player]
step = 100
excludes = ["banker"]         # one seat may not back both hands
pays = [
  { winner = "player", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.banker]
step = 100                    # so that half of any stake can be paid in chips
pays = [
  { winner = "banker", total = 6, odds = "1:2" },
  { winner = "banker", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.tie]
minimum = 100
maximum = 25000
step = 100
pays = [{ winner = "tie", odds = "8:1" }]

[bets.tiger]
minimum = 100
maximum = 10000
step = 100
pays = [
  { winner = "banker", total = 6, cards = 2, odds = "12:1" },
  { winner = "banker", total = 6, cards = 3, odds = "20:1" },
]

[bets.small-tiger]
minimum = 100
maximum = 10000
step = 100
pays = [{ winner = "banker", total = 6, cards = 2, odds = "22:1" }]

[bets.big-tiger]
minimum = 100
maximum = 10000
step = 100
pays = [{ winner = "banker", total = 6, cards = 3, odds = "50:1" }]

[bets.tiger-tie]
minimum = 100
maximum = 10000
step = 100
pays = [{ winner = "tie", total = 6, odds = "35:1" }]

[bets.tiger-pair]
minimum = 100
maximum = 10000
step = 100
pays = [
  { pair = "twin", odds = "100:1" },   # both hands start with a pair, of the same rank
  { pair = "both", odds = "20:1" },
  { pair = "either", odds = "4:1" },
]
','{"drill":{"source":{"path":"calls.toml","text":"title = \"Calls\"\nabout = \"Say the whole call for the cards on the table, in your house''s words.\"\ncount = 18\n\n[skills]\ncall = 1\n"},"key":"calls","title":"Calls","about":"Say the whole call for the cards on the table, in your house''s words.","lesson":"","deal":"adaptive","count":18,"skills":{"call":1.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60,"due_only":false,"attempts":null,"fatal":[]},"count":3}');
INSERT INTO "sessions" VALUES('c62adebc052e4285bf1e9a8419dbd162','Ana','ana',1772528524251,'2026-03-03T09:02:04.250+00:00',0,'2026-03-03','irregularities','Irregularities','adaptive',0,'tiger','Tiger','HK$',1,3,1,0,NULL,NULL,'title = "Irregularities"
about = "Notice when something is wrong, call the supervisor, and know the ruling."
count = 20

[skills]
remedy = 1
','# A high-stakes table in the Asian style: no commission, the Tiger bets and a differential.
# `croupier houses standard` shows every key with its default.

name = "Tiger"
currency = "HK$"
unit = 50
minimum = 500
maximum = 200000

[chips]
green = 50
black = 100
purple = 500
yellow = 1000
red = 5000
blue = 10000
orange = 50000
white = 100000

[table]
differential = 300000         # the widest gap between all Player stakes and all Banker stakes
over_maximum = "to-maximum"   # of a larger bet, only the maximum is paid or taken

[shoe]
burn = "decks"                # one card for each deck

[bets.player]
step = 100
excludes = ["banker"]         # one seat may not back both hands
pays = [
  { winner = "player", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.banker]
step = 100                    # so that half of any stake can be paid in chips
pays = [
  { winner = "banker", total = 6, odds = "1:2" },
  { winner = "banker", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.tie]
minimum = 100
maximum = 25000
step = 100
pays = [{ winner = "tie", odds = "8:1" }]

[bets.tiger]
minimum = 100
maximum = 10000
step = 100
pays = [
  { winner = "banker", total = 6, cards = 2, odds = "12:1" },
  { winner = "banker", total = 6, cards = 3, odds = "20:1" },
]

[bets.small-tiger]
minimum = 100
maximum = 10000
step = 100
pays = [{ winner = "banker", total = 6, cards = 2, odds = "22:1" }]

[bets.big-tiger]
minimum = 100
maximum = 10000
step = 100
pays = [{ winner = "banker", total = 6, cards = 3, odds = "50:1" }]

[bets.tiger-tie]
minimum = 100
maximum = 10000
step = 100
pays = [{ winner = "tie", total = 6, odds = "35:1" }]

[bets.tiger-pair]
minimum = 100
maximum = 10000
step = 100
pays = [
  { pair = "twin", odds = "100:1" },   # both hands start with a pair, of the same rank
  { pair = "both", odds = "20:1" },
  { pair = "either", odds = "4:1" },
]
','{"drill":{"source":{"path":"irregularities.toml","text":"title = \"Irregularities\"\nabout = \"Notice when something is wrong, call the supervisor, and know the ruling.\"\ncount = 20\n\n[skills]\nremedy = 1\n"},"key":"irregularities","title":"Irregularities","about":"Notice when something is wrong, call the supervisor, and know the ruling.","lesson":"","deal":"adaptive","count":20,"skills":{"remedy":1.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60,"due_only":false,"attempts":null,"fatal":[]},"count":3}');
INSERT INTO "sessions" VALUES('4c8c9ba3c59744f69e6fbdd50888c083','Ana','ana',1772528528751,'2026-03-03T09:02:08.750+00:00',0,'2026-03-03','audit','Spot the error','adaptive',0,'tiger','Tiger','HK$',1,3,1,0,NULL,NULL,'title = "Spot the error"
about = "Check another dealer''s coup. Is it all right, or what is wrong?"
count = 20

[skills]
audit = 1
','# A high-stakes table in the Asian style: no commission, the Tiger bets and a differential.
# `croupier houses standard` shows every key with its default.

name = "Tiger"
currency = "HK$"
unit = 50
minimum = 500
maximum = 200000

[chips]
green = 50
black = 100
purple = 500
yellow = 1000
red = 5000
blue = 10000
orange = 50000
white = 100000

[table]
differential = 300000         # the widest gap between all Player stakes and all Banker stakes
over_maximum = "to-maximum"   # of a larger bet, only the maximum is paid or taken

[shoe]
burn = "decks"                # one card for each deck

[bets.player]
step = 100
excludes = ["banker"]         # one seat may not back both hands
pays = [
  { winner = "player", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.banker]
step = 100                    # so that half of any stake can be paid in chips
pays = [
  { winner = "banker", total = 6, odds = "1:2" },
  { winner = "banker", odds = "1:1" },
  { winner = "tie", odds = "push" },
]

[bets.tie]
minimum = 100
maximum = 25000
step = 100
pays = [{ winner = "tie", odds = "8:1" }]

[bets.tiger]
minimum = 100
maximum = 10000
step = 100
pays = [
  { winner = "banker", total = 6, cards = 2, odds = "12:1" },
  { winner = "banker", total = 6, cards = 3, odds = "20:1" },
]

[bets.small-tiger]
minimum = 100
maximum = 10000
step = 100
pays = [{ winner = "banker", total = 6, cards = 2, odds = "22:1" }]

[bets.big-tiger]
minimum = 100
maximum = 10000
step = 100
pays = [{ winner = "banker", total = 6, cards = 3, odds = "50:1" }]

[bets.tiger-tie]
minimum = 100
maximum = 10000
step = 100
pays = [{ winner = "tie", total = 6, odds = "35:1" }]

[bets.tiger-pair]
minimum = 100
maximum = 10000
step = 100
pays = [
  { pair = "twin", odds = "100:1" },   # both hands start with a pair, of the same rank
  { pair = "both", odds = "20:1" },
  { pair = "either", odds = "4:1" },
]
','{"drill":{"source":{"path":"audit.toml","text":"title = \"Spot the error\"\nabout = \"Check another dealer''s coup. Is it all right, or what is wrong?\"\ncount = 20\n\n[skills]\naudit = 1\n"},"key":"audit","title":"Spot the error","about":"Check another dealer''s coup. Is it all right, or what is wrong?","lesson":"","deal":"adaptive","count":20,"skills":{"audit":1.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60,"due_only":false,"attempts":null,"fatal":[]},"count":3}');
CREATE TABLE supervised (
            session TEXT PRIMARY KEY NOT NULL REFERENCES sessions (id),
            opening TEXT NOT NULL REFERENCES openings (id)
        ) STRICT;
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE UNIQUE INDEX answers_by_session ON answers (session, number);
CREATE INDEX answers_by_skill ON answers (name_key, scope, skill, position);
CREATE INDEX answers_for_reports
            ON answers (session, day, kind, scope, skill, correct, timed, slow, response_ms);
CREATE VIEW names AS
        WITH RECURSIVE
            latest AS (
                SELECT id, position, old_key, new_key FROM renames AS r
                WHERE old_key <> new_key AND NOT EXISTS (
                    SELECT 1 FROM renames AS later
                    WHERE later.old_key = r.old_key
                        AND (later.position, later.id) > (r.position, r.id)
                )
            ),
            onward (id, position, reached) AS (
                SELECT id, position, new_key FROM latest
                UNION SELECT o.id, o.position, later.new_key FROM onward AS o
                JOIN latest AS later ON later.old_key = o.reached
                    AND (later.position, later.id) > (o.position, o.id)
            ),
            standing AS (
                SELECT old_key, new_key FROM latest
                WHERE (id, old_key) NOT IN (SELECT id, reached FROM onward)
            ),
            followed (name_key, trainee_key) AS (
                SELECT name_key, name_key FROM sessions
                UNION SELECT old_key, old_key FROM renames
                UNION SELECT new_key, new_key FROM renames
                UNION SELECT name_key, new_key FROM followed JOIN standing ON old_key = trainee_key
            )
        SELECT name_key, trainee_key, coalesce(
            (SELECT new_name FROM renames WHERE new_key = trainee_key
                ORDER BY position DESC, id DESC LIMIT 1),
            (SELECT name FROM sessions WHERE sessions.name_key = trainee_key
                ORDER BY position, id LIMIT 1)
        ) AS trainee
        FROM followed WHERE trainee_key NOT IN (SELECT old_key FROM standing);
CREATE VIEW answer_log AS
        SELECT
            a.id, a.session, n.trainee, s.drill, s.deal, s.exam, s.house, a.asked_at, a.kind,
            a.skill, a.side, a.player_cards, a.banker_cards, a.bet,
            iif(a.stake IS NULL, NULL, printf('%d.%02d', a.stake / 100, a.stake % 100)) AS stake,
            a.expected, a.given, a.correct, a.response_ms, a.timed
        FROM answers AS a
        JOIN sessions AS s ON s.id = a.session
        JOIN names AS n ON n.name_key = s.name_key;
CREATE INDEX milestones_by_trainee ON milestones (name_key);
CREATE INDEX sessions_by_trainee ON sessions
            (name_key, position, id, started_at, day, drill, deal, exam, house, house_name);
COMMIT;
