PRAGMA application_id = 1129467986;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'croupier','first_tables','2026-12-26 06:37:05.676747+00:00');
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
            traps TEXT NOT NULL,
            fell_for TEXT NOT NULL,
            overpaid INTEGER NOT NULL,
            underpaid INTEGER NOT NULL
        ) STRICT;
INSERT INTO "answers" VALUES('6f7e331f2c0842779c928b9dcfd18368-1','6f7e331f2c0842779c928b9dcfd18368','ana','',1772442001250,1,NULL,'2026-03-02T09:00:00.000+00:00',0,'2026-03-02','draw','draw.banker.6.v5','banker','Th Ac 5h','7d 9d',NULL,NULL,'Player: Th Ac 5h | Banker: 7d 9d
Banker: draw or stand?','stand','stand',1,1250,1,0,'','player-total-for-third-card always-draw','',0,0);
INSERT INTO "answers" VALUES('6f7e331f2c0842779c928b9dcfd18368-2','6f7e331f2c0842779c928b9dcfd18368','ana','',1772442002750,2,NULL,'2026-03-02T09:00:01.250+00:00',0,'2026-03-02','draw','draw.banker.3.v0','banker','Ac 4c Qh','As 2s',NULL,NULL,'Player: Ac 4c Qh | Banker: As 2s
Banker: draw or stand?','draw','draw',1,1500,1,0,'','always-stand','',0,0);
INSERT INTO "answers" VALUES('6f7e331f2c0842779c928b9dcfd18368-3','6f7e331f2c0842779c928b9dcfd18368','ana','',1772442004500,3,NULL,'2026-03-02T09:00:02.750+00:00',0,'2026-03-02','draw','draw.banker.4.v1','banker','2s 3c Ac','2s 2d',NULL,NULL,'Player: 2s 3c Ac | Banker: 2s 2d
Banker: draw or stand?','stand','stand',1,1750,1,0,'','banker-by-player-rule player-total-for-third-card always-draw','',0,0);
INSERT INTO "answers" VALUES('6f7e331f2c0842779c928b9dcfd18368-4','6f7e331f2c0842779c928b9dcfd18368','ana','',1772442006500,4,NULL,'2026-03-02T09:00:04.500+00:00',0,'2026-03-02','draw','draw.banker.5.v3','banker','As Kh 3h','Qs 5s',NULL,NULL,'Player: As Kh 3h | Banker: Qs 5s
Banker: draw or stand?','stand','draw',0,2000,1,0,'Stand. Banker has 5 and Player''s third card is a 3. Banker 5 draws only against 4 to 7.','banker-by-player-rule player-total-for-third-card always-draw','banker-by-player-rule player-total-for-third-card always-draw',0,0);
INSERT INTO "answers" VALUES('6f7e331f2c0842779c928b9dcfd18368-5','6f7e331f2c0842779c928b9dcfd18368','ana','',1772442007500,5,NULL,'2026-03-02T09:00:06.500+00:00',0,'2026-03-02','draw','draw.banker.4.v2','banker','Jh Ah 2s','3h Ad',NULL,NULL,'Player: Jh Ah 2s | Banker: 3h Ad
Banker: draw or stand?','draw','draw',1,1000,1,0,'','always-stand','',0,0);
INSERT INTO "answers" VALUES('6f7e331f2c0842779c928b9dcfd18368-6','6f7e331f2c0842779c928b9dcfd18368','ana','',1772442008750,6,NULL,'2026-03-02T09:00:07.500+00:00',0,'2026-03-02','draw','draw.banker.5.v8','banker','Kc 3d 8s','5c Tc',NULL,NULL,'Player: Kc 3d 8s | Banker: 5c Tc
Banker: draw or stand?','stand','stand',1,1250,1,0,'','banker-by-player-rule always-draw','',0,0);
INSERT INTO "answers" VALUES('6f7e331f2c0842779c928b9dcfd18368-7','6f7e331f2c0842779c928b9dcfd18368','ana','',1772442010250,7,NULL,'2026-03-02T09:00:08.750+00:00',0,'2026-03-02','draw','draw.banker.5.v7','banker','9h 5s 7c','5c Th',NULL,NULL,'Player: 9h 5s 7c | Banker: 5c Th
Banker: draw or stand?','draw','draw',1,1500,1,0,'','player-total-for-third-card always-stand','',0,0);
INSERT INTO "answers" VALUES('6f7e331f2c0842779c928b9dcfd18368-8','6f7e331f2c0842779c928b9dcfd18368','ana','',1772442012000,8,NULL,'2026-03-02T09:00:10.250+00:00',0,'2026-03-02','draw','draw.banker.5.v4','banker','Ad 4h 4c','5d Qh',NULL,NULL,'Player: Ad 4h 4c | Banker: 5d Qh
Banker: draw or stand?','draw','stand',0,1750,1,0,'Draw. Banker has 5 and Player''s third card is a 4. Banker 5 draws only against 4 to 7.','player-total-for-third-card always-stand','player-total-for-third-card always-stand',0,0);
INSERT INTO "answers" VALUES('6f7e331f2c0842779c928b9dcfd18368-9','6f7e331f2c0842779c928b9dcfd18368','ana','',1772442014000,9,NULL,'2026-03-02T09:00:12.000+00:00',0,'2026-03-02','draw','draw.banker.6.v6','banker','2d Td 6s','Td 6c',NULL,NULL,'Player: 2d Td 6s | Banker: Td 6c
Banker: draw or stand?','draw','draw',1,2000,1,0,'','banker-by-player-rule player-total-for-third-card always-stand','',0,0);
INSERT INTO "answers" VALUES('6f7e331f2c0842779c928b9dcfd18368-10','6f7e331f2c0842779c928b9dcfd18368','ana','',1772442015000,10,NULL,'2026-03-02T09:00:14.000+00:00',0,'2026-03-02','draw','draw.banker.4.v7','banker','2d Ah 7c','7h 7s',NULL,NULL,'Player: 2d Ah 7c | Banker: 7h 7s
Banker: draw or stand?','draw','draw',1,1000,1,0,'','player-total-for-third-card always-stand','',0,0);
INSERT INTO "answers" VALUES('6f7e331f2c0842779c928b9dcfd18368-11','6f7e331f2c0842779c928b9dcfd18368','ana','',1772442016250,11,NULL,'2026-03-02T09:00:15.000+00:00',0,'2026-03-02','draw','draw.banker.5.v4','banker','Kc Jd 4d','5d Kh',NULL,NULL,'Player: Kc Jd 4d | Banker: 5d Kh
Banker: draw or stand?','draw','draw',1,1250,1,0,'','always-stand','',0,0);
INSERT INTO "answers" VALUES('6f7e331f2c0842779c928b9dcfd18368-12','6f7e331f2c0842779c928b9dcfd18368','ana','',1772442017750,12,NULL,'2026-03-02T09:00:16.250+00:00',0,'2026-03-02','draw','draw.banker.5.stood','banker','2c 5h','3d 2d',NULL,NULL,'Player: 2c 5h | Banker: 3d 2d
Banker: draw or stand?','draw','stand',0,1500,1,0,'Draw. Banker has 5 and Player stood on 7. When Player stands, Banker draws on 0 to 5 and stands on 6 and 7.','always-stand','always-stand',0,0);
INSERT INTO "answers" VALUES('0603712d115c4e898588ccf1cd949ac6-1','0603712d115c4e898588ccf1cd949ac6','anna','EZ (ez)',1772442019000,1,NULL,'2026-03-02T09:00:17.750+00:00',0,'2026-03-02','payout','payout.main.tie.tie',NULL,'4s 9s 5c','5c Jh 3s','tie',18000,'Player: 4s 9s 5c | Banker: 5c Jh 3s
Bet: tie $180.00
House: EZ, no commission
Pay, push or take?','1440.00','1440.00',1,1250,1,0,'','tie-for-one','',0,0);
INSERT INTO "answers" VALUES('0603712d115c4e898588ccf1cd949ac6-2','0603712d115c4e898588ccf1cd949ac6','anna','EZ (ez)',1772442020500,2,NULL,'2026-03-02T09:00:19.000+00:00',0,'2026-03-02','payout','payout.main.player.player',NULL,'2s 3c Ac','2d Qh 3s','player',30000,'Player: 2s 3c Ac | Banker: 2d Qh 3s
Bet: player $300.00
House: EZ, no commission
Pay, push or take?','300.00','?',0,1500,1,0,'Pay $300: Player wins with 6 over 5. Player pays 1:1.','','',0,0);
INSERT INTO "answers" VALUES('0603712d115c4e898588ccf1cd949ac6-3','0603712d115c4e898588ccf1cd949ac6','anna','EZ (ez)',1772442022250,3,NULL,'2026-03-02T09:00:20.500+00:00',0,'2026-03-02','payout','payout.main.player.tie',NULL,'Qs 2c 2h','Qs As 3s','player',2000,'Player: Qs 2c 2h | Banker: Qs As 3s
Bet: player $20.00
House: EZ, no commission
Pay, push or take?','push','push',1,1750,1,0,'','take-on-tie','',0,0);
INSERT INTO "answers" VALUES('0603712d115c4e898588ccf1cd949ac6-4','0603712d115c4e898588ccf1cd949ac6','anna','EZ (ez)',1772442024250,4,NULL,'2026-03-02T09:00:22.250+00:00',0,'2026-03-02','payout','payout.main.player.lose',NULL,'5c 6s Ac','7s Qh','player',17000,'Player: 5c 6s Ac | Banker: 7s Qh
Bet: player $170.00
House: EZ, no commission
Pay, push or take?','take','?',0,2000,1,0,'Take: Banker wins with 7 over 2. Player pays only when Player wins.','','',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-1','1ea4d4a502a04166adcd871fee182f85','ana','',1772528425500,1,1,'2026-03-03T09:00:24.250+00:00',0,'2026-03-03','total','total.two.small','player','4d 3h','7c 3c',NULL,NULL,'Player: 4d 3h | Banker: 7c 3c
Player total?','7','7',1,1250,1,0,'','','',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-2','1ea4d4a502a04166adcd871fee182f85','ana','',1772528427000,2,1,'2026-03-03T09:00:25.500+00:00',0,'2026-03-03','total','total.two.exactly-ten','banker','4d 3h','7c 3c',NULL,NULL,'Player: 4d 3h | Banker: 7c 3c
Banker total?','0','0',1,1500,1,0,'','','',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-3','1ea4d4a502a04166adcd871fee182f85','ana','',1772528428750,3,1,'2026-03-03T09:00:27.000+00:00',0,'2026-03-03','draw','draw.player.7','player','4d 3h','7c 3c',NULL,NULL,'Player: 4d 3h | Banker: 7c 3c
Player: draw or stand?','stand','stand',1,1750,1,0,'','always-draw','',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-4','1ea4d4a502a04166adcd871fee182f85','ana','',1772528430750,4,1,'2026-03-03T09:00:28.750+00:00',0,'2026-03-03','draw','draw.banker.0.stood','banker','4d 3h','7c 3c',NULL,NULL,'Player: 4d 3h | Banker: 7c 3c
Banker: draw or stand?','draw','draw',1,2000,1,0,'','always-stand','',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-5','1ea4d4a502a04166adcd871fee182f85','ana','',1772528431750,5,1,'2026-03-03T09:00:30.750+00:00',0,'2026-03-03','total','total.three.exactly-ten','banker','4d 3h','7c 3c Qd',NULL,NULL,'Player: 4d 3h | Banker: 7c 3c Qd
Banker total?','0','0',1,1000,1,0,'','courts-as-11-to-13','',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-6','1ea4d4a502a04166adcd871fee182f85','ana','',1772528433000,6,1,'2026-03-03T09:00:31.750+00:00',0,'2026-03-03','winner','winner.player',NULL,'4d 3h','7c 3c Qd',NULL,NULL,'Player: 4d 3h | Banker: 7c 3c Qd
Winner?','player','player',1,1250,1,0,'','','',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-7','1ea4d4a502a04166adcd871fee182f85','ana','Standard (standard)',1772528434500,7,1,'2026-03-03T09:00:33.000+00:00',0,'2026-03-03','payout','payout.main.tie.lose',NULL,'4d 3h','7c 3c Qd','tie',8000,'Player: 4d 3h | Banker: 7c 3c Qd
Bet: tie $80.00
House: Standard, commission withheld
Pay, push or take?','take','take',1,1500,1,0,'','','',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-8','1ea4d4a502a04166adcd871fee182f85','ana','',1772528436250,8,2,'2026-03-03T09:00:34.500+00:00',0,'2026-03-03','total','total.two.past-ten','player','5s 7c','Qh Qs',NULL,NULL,'Player: 5s 7c | Banker: Qh Qs
Player total?','2','2',1,1750,1,0,'','','',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-9','1ea4d4a502a04166adcd871fee182f85','ana','',1772528438250,9,2,'2026-03-03T09:00:36.250+00:00',0,'2026-03-03','total','total.two.court','banker','5s 7c','Qh Qs',NULL,NULL,'Player: 5s 7c | Banker: Qh Qs
Banker total?','0','4',0,2000,1,0,'Banker has 0. 0 + 0 = 0. Tens and court cards count 0.','courts-as-11-to-13','courts-as-11-to-13',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-10','1ea4d4a502a04166adcd871fee182f85','ana','',1772528439250,10,2,'2026-03-03T09:00:38.250+00:00',0,'2026-03-03','draw','draw.player.2','player','5s 7c','Qh Qs',NULL,NULL,'Player: 5s 7c | Banker: Qh Qs
Player: draw or stand?','draw','draw',1,1000,1,0,'','always-stand','',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-11','1ea4d4a502a04166adcd871fee182f85','ana','',1772528440500,11,2,'2026-03-03T09:00:39.250+00:00',0,'2026-03-03','total','total.three.court','player','5s 7c Js','Qh Qs',NULL,NULL,'Player: 5s 7c Js | Banker: Qh Qs
Player total?','2','2',1,1250,1,0,'','courts-as-11-to-13','',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-12','1ea4d4a502a04166adcd871fee182f85','ana','',1772528442000,12,2,'2026-03-03T09:00:40.500+00:00',0,'2026-03-03','draw','draw.banker.0.v0','banker','5s 7c Js','Qh Qs',NULL,NULL,'Player: 5s 7c Js | Banker: Qh Qs
Banker: draw or stand?','draw','draw',1,1500,1,0,'','always-stand','',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-13','1ea4d4a502a04166adcd871fee182f85','ana','',1772528443750,13,2,'2026-03-03T09:00:42.000+00:00',0,'2026-03-03','total','total.three.court','banker','5s 7c Js','Qh Qs 5h',NULL,NULL,'Player: 5s 7c Js | Banker: Qh Qs 5h
Banker total?','5','5',1,1750,1,0,'','courts-as-11-to-13','',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-14','1ea4d4a502a04166adcd871fee182f85','ana','',1772528445750,14,2,'2026-03-03T09:00:43.750+00:00',0,'2026-03-03','winner','winner.banker',NULL,'5s 7c Js','Qh Qs 5h',NULL,NULL,'Player: 5s 7c Js | Banker: Qh Qs 5h
Winner?','banker','banker',1,2000,1,0,'','','',0,0);
INSERT INTO "answers" VALUES('1ea4d4a502a04166adcd871fee182f85-15','1ea4d4a502a04166adcd871fee182f85','ana','Standard (standard)',1772528446750,15,2,'2026-03-03T09:00:45.750+00:00',0,'2026-03-03','payout','payout.main.banker.banker.round',NULL,'5s 7c Js','Qh Qs 5h','banker',26000,'Player: 5s 7c Js | Banker: Qh Qs 5h
Bet: banker $260.00
House: Standard, commission withheld
Pay, push or take?','247.00','247.00',1,1000,1,0,'','forgot-commission tenth-as-commission','',0,0);
INSERT INTO "answers" VALUES('462d06d08cbc4d0c8e9b6a04cd189d8e-1','462d06d08cbc4d0c8e9b6a04cd189d8e','ana','Standard (standard)',1772528448000,1,1,'2026-03-03T09:00:46.750+00:00',0,'2026-03-03','burn','burn.pips',NULL,NULL,NULL,NULL,NULL,'Turned up: 8c
A new shoe. This card is turned up.
How many more cards are burnt?','8','8',1,1250,1,0,'','','',0,0);
INSERT INTO "answers" VALUES('462d06d08cbc4d0c8e9b6a04cd189d8e-2','462d06d08cbc4d0c8e9b6a04cd189d8e','ana','Standard (standard)',1772528449500,2,1,'2026-03-03T09:00:48.000+00:00',0,'2026-03-03','limits','limits.in-order',NULL,NULL,NULL,NULL,NULL,'Limits for Player, Banker and Tie: $5 to $1,000
Seat 1: player $290.00, tie $26.00
Seat 4: player $6.00, tie $5.00
Seat 5: player $10.00
Seat 6: player $50.00
Which seat has a bet that may not stand?','none','none',1,1500,1,0,'','','',0,0);
INSERT INTO "answers" VALUES('462d06d08cbc4d0c8e9b6a04cd189d8e-3','462d06d08cbc4d0c8e9b6a04cd189d8e','ana','',1772528451250,3,1,'2026-03-03T09:00:49.500+00:00',0,'2026-03-03','total','total.two.court','player','3c Kh','As 4h',NULL,NULL,'Player: 3c Kh | Banker: As 4h
Player total?','3','3',1,1750,1,0,'','courts-as-11-to-13','',0,0);
INSERT INTO "answers" VALUES('462d06d08cbc4d0c8e9b6a04cd189d8e-4','462d06d08cbc4d0c8e9b6a04cd189d8e','ana','',1772528453250,4,1,'2026-03-03T09:00:51.250+00:00',0,'2026-03-03','total','total.two.ace','banker','3c Kh','As 4h',NULL,NULL,'Player: 3c Kh | Banker: As 4h
Banker total?','5','5',1,2000,1,0,'','ace-as-zero','',0,0);
INSERT INTO "answers" VALUES('462d06d08cbc4d0c8e9b6a04cd189d8e-5','462d06d08cbc4d0c8e9b6a04cd189d8e','ana','',1772528454250,5,1,'2026-03-03T09:00:53.250+00:00',0,'2026-03-03','next-card','draw.player.3','player','3c Kh','As 4h',NULL,NULL,'Player: 3c Kh | Banker: As 4h
Who gets the next card?','player','?',0,1000,1,0,'Player. Player has 3. Player draws on 0 to 5 and stands on 6 and 7.','','',0,0);
INSERT INTO "answers" VALUES('462d06d08cbc4d0c8e9b6a04cd189d8e-6','462d06d08cbc4d0c8e9b6a04cd189d8e','ana','',1772528455500,6,1,'2026-03-03T09:00:54.250+00:00',0,'2026-03-03','total','total.three.court','player','3c Kh Ad','As 4h',NULL,NULL,'Player: 3c Kh Ad | Banker: As 4h
Player total?','4','4',1,1250,1,0,'','ace-as-zero courts-as-11-to-13','',0,0);
INSERT INTO "answers" VALUES('462d06d08cbc4d0c8e9b6a04cd189d8e-7','462d06d08cbc4d0c8e9b6a04cd189d8e','ana','',1772528457000,7,1,'2026-03-03T09:00:55.500+00:00',0,'2026-03-03','next-card','draw.banker.5.v1','banker','3c Kh Ad','As 4h',NULL,NULL,'Player: 3c Kh Ad | Banker: As 4h
Who gets the next card?','nobody','nobody',1,1500,1,0,'','banker-by-player-rule player-total-for-third-card','',0,0);
INSERT INTO "answers" VALUES('462d06d08cbc4d0c8e9b6a04cd189d8e-8','462d06d08cbc4d0c8e9b6a04cd189d8e','ana','',1772528458750,8,1,'2026-03-03T09:00:57.000+00:00',0,'2026-03-03','winner','winner.banker',NULL,'3c Kh Ad','As 4h',NULL,NULL,'Player: 3c Kh Ad | Banker: As 4h
Winner?','banker','banker',1,1750,1,0,'','','',0,0);
INSERT INTO "answers" VALUES('462d06d08cbc4d0c8e9b6a04cd189d8e-9','462d06d08cbc4d0c8e9b6a04cd189d8e','ana','Standard (standard)',1772528460750,9,1,'2026-03-03T09:00:58.750+00:00',0,'2026-03-03','losers','losers.win',NULL,'3c Kh Ad','As 4h',NULL,NULL,'Seat 1: player $290.00, tie $26.00
Seat 4: player $6.00, tie $5.00
Seat 5: player $10.00
Seat 6: player $50.00
Player: 3c Kh Ad | Banker: As 4h
Which seats have a losing bet?','1 4 5 6','1 4 5 6',1,2000,1,0,'','','',0,0);
INSERT INTO "answers" VALUES('462d06d08cbc4d0c8e9b6a04cd189d8e-10','462d06d08cbc4d0c8e9b6a04cd189d8e','ana','Standard (standard)',1772528461750,10,1,'2026-03-03T09:01:00.750+00:00',0,'2026-03-03','pay-order','pay-order.one-or-none',NULL,'3c Kh Ad','As 4h',NULL,NULL,'Seat 1: no bet
Seat 4: no bet
Seat 5: no bet
Seat 6: no bet
Player: 3c Kh Ad | Banker: As 4h
House: Standard
Which seats are paid, in order?','none','?',0,1000,1,0,'None. No bet wins.','','',0,0);
INSERT INTO "answers" VALUES('7882412aef17453688524e7cdaa74ca8-1','7882412aef17453688524e7cdaa74ca8','李明','',1772528463250,1,NULL,'2026-03-03T09:01:01.750+00:00',0,'2026-03-03','draw','draw.banker.4.v9','banker','8s 6c 9s','8c 6h',NULL,NULL,'Player: 8s 6c 9s | Banker: 8c 6h
Banker: draw or stand?','stand','stand',1,1500,1,0,'','banker-by-player-rule player-total-for-third-card always-draw','',0,0);
INSERT INTO "answers" VALUES('7882412aef17453688524e7cdaa74ca8-2','7882412aef17453688524e7cdaa74ca8','李明','Standard (standard)',1772528464750,2,NULL,'2026-03-03T09:01:03.250+00:00',0,'2026-03-03','commission','commission.round',NULL,'5h 7d 8c','3h Kc','banker',10000,'Player: 5h 7d 8c | Banker: 3h Kc
Bet: banker $100.00
Banker wins, 3 over 0. Banker pays 1:1 less 5%.
House: Standard, commission withheld
Commission?','5.00','5.00',1,1500,1,0,'','tenth-as-commission','',0,0);
INSERT INTO "answers" VALUES('ad82267706c143c397efb66d2208a57b-1','ad82267706c143c397efb66d2208a57b','李明','Standard (standard)',1772528466250,1,NULL,'2026-03-03T09:01:04.750+00:00',0,'2026-03-03','commission','commission.fives',NULL,'6h 6d As','Ts As 8h','banker',1500,'Player: 6h 6d As | Banker: Ts As 8h
Bet: banker $15.00
Banker wins, 9 over 3. Banker pays 1:1 less 5%.
House: Standard, commission withheld
Commission?','0.75','0.75',1,1500,1,0,'','tenth-as-commission','',0,0);
INSERT INTO "answers" VALUES('ad82267706c143c397efb66d2208a57b-2','ad82267706c143c397efb66d2208a57b','李明','',1772528467750,2,NULL,'2026-03-03T09:01:06.250+00:00',0,'2026-03-03','draw','draw.player.6','player','Ad 5d','Js 7h',NULL,NULL,'Player: Ad 5d | Banker: Js 7h
Player: draw or stand?','stand','stand',1,1500,1,0,'','always-draw','',0,0);
INSERT INTO "answers" VALUES('ad82267706c143c397efb66d2208a57b-3','ad82267706c143c397efb66d2208a57b','李明','Standard (standard)',1772528469250,3,NULL,'2026-03-03T09:01:07.750+00:00',0,'2026-03-03','payout','payout.main.banker.banker.fives',NULL,'2s As','8s Jd','banker',15500,'Player: 2s As | Banker: 8s Jd
Bet: banker $155.00
House: Standard, commission withheld
Pay, push or take?','147.25','147.25',1,1500,1,0,'','forgot-commission tenth-as-commission','',0,0);
INSERT INTO "answers" VALUES('ad82267706c143c397efb66d2208a57b-4','ad82267706c143c397efb66d2208a57b','李明','',1772528470750,4,NULL,'2026-03-03T09:01:09.250+00:00',0,'2026-03-03','total','total.two.ace','banker','4h 8c','7c As',NULL,NULL,'Player: 4h 8c | Banker: 7c As
Banker total?','8','8',1,1500,1,0,'','ace-as-zero','',0,0);
INSERT INTO "answers" VALUES('ad82267706c143c397efb66d2208a57b-5','ad82267706c143c397efb66d2208a57b','李明','',1772528472250,5,NULL,'2026-03-03T09:01:10.750+00:00',0,'2026-03-03','draw','draw.banker.5.v4','banker','Kc As 4h','3c 2s',NULL,NULL,'Player: Kc As 4h | Banker: 3c 2s
Banker: draw or stand?','draw','draw',1,1500,1,0,'','always-stand','',0,0);
INSERT INTO "answers" VALUES('ad82267706c143c397efb66d2208a57b-6','ad82267706c143c397efb66d2208a57b','李明','',1772528473750,6,NULL,'2026-03-03T09:01:12.250+00:00',0,'2026-03-03','winner','winner.player',NULL,'7h 3h 6d','5h 7c Jc',NULL,NULL,'Player: 7h 3h 6d | Banker: 5h 7c Jc
Winner?','player','player',1,1500,1,0,'','','',0,0);
INSERT INTO "answers" VALUES('9f5276ebf8c44373a0ecce0693cd6147-1','9f5276ebf8c44373a0ecce0693cd6147','ana','',1772528475000,1,NULL,'2026-03-03T09:01:13.750+00:00',0,'2026-03-03','winner','winner.banker',NULL,'Ad Jc','8s Ah',NULL,NULL,'Player: Ad Jc | Banker: 8s Ah
Winner?','banker','banker',1,1250,1,0,'','','',0,0);
INSERT INTO "answers" VALUES('9f5276ebf8c44373a0ecce0693cd6147-2','9f5276ebf8c44373a0ecce0693cd6147','ana','',1772528476500,2,NULL,'2026-03-03T09:01:15.000+00:00',0,'2026-03-03','draw','draw.banker.4.v0','banker','2s As Qh','4d Qs',NULL,NULL,'Player: 2s As Qh | Banker: 4d Qs
Banker: draw or stand?','stand','draw',0,1500,1,0,'Stand. Banker has 4 and Player''s third card is worth 0. Banker 4 draws only against 2 to 7.','banker-by-player-rule player-total-for-third-card always-draw','banker-by-player-rule player-total-for-third-card always-draw',0,0);
INSERT INTO "answers" VALUES('9f5276ebf8c44373a0ecce0693cd6147-3','9f5276ebf8c44373a0ecce0693cd6147','ana','',1772528478250,3,NULL,'2026-03-03T09:01:16.500+00:00',0,'2026-03-03','total','total.two.ace','player','Ah 7d','5d 3c',NULL,NULL,'Player: Ah 7d | Banker: 5d 3c
Player total?','8','8',1,1750,1,0,'','ace-as-zero','',0,0);
INSERT INTO "answers" VALUES('9f5276ebf8c44373a0ecce0693cd6147-4','9f5276ebf8c44373a0ecce0693cd6147','ana','',1772528480250,4,NULL,'2026-03-03T09:01:18.250+00:00',0,'2026-03-03','draw','draw.banker.4.v7','banker','9h 5s 7h','2d 2d',NULL,NULL,'Player: 9h 5s 7h | Banker: 2d 2d
Banker: draw or stand?','draw','stand',0,2000,1,0,'Draw. Banker has 4 and Player''s third card is a 7. Banker 4 draws only against 2 to 7.','player-total-for-third-card always-stand','player-total-for-third-card always-stand',0,0);
INSERT INTO "answers" VALUES('9f5276ebf8c44373a0ecce0693cd6147-5','9f5276ebf8c44373a0ecce0693cd6147','ana','Standard (standard)',1772528481250,5,NULL,'2026-03-03T09:01:20.250+00:00',0,'2026-03-03','payout','payout.main.player.tie',NULL,'Ks Tc 7d','9s 5d 3s','player',2000,'Player: Ks Tc 7d | Banker: 9s 5d 3s
Bet: player $20.00
House: Standard, commission withheld
Pay, push or take?','push','push',1,1000,1,0,'','take-on-tie','',0,0);
INSERT INTO "answers" VALUES('9f5276ebf8c44373a0ecce0693cd6147-6','9f5276ebf8c44373a0ecce0693cd6147','ana','Standard (standard)',1772528482500,6,NULL,'2026-03-03T09:01:21.250+00:00',0,'2026-03-03','commission','commission.odd',NULL,'3h Kh 9h','Js Ad 5d','banker',4400,'Player: 3h Kh 9h | Banker: Js Ad 5d
Bet: banker $44.00
Banker wins, 6 over 2. Banker pays 1:1 less 5%.
House: Standard, commission withheld
Commission?','2.20','4.40',0,1250,1,0,'$2.20. Commission on $44: a tenth is $4.40, half of that is $2.20.','tenth-as-commission','tenth-as-commission',0,220);
CREATE TABLE endings (
            session TEXT PRIMARY KEY NOT NULL REFERENCES sessions (id),
            ended_at TEXT NOT NULL,
            finished INTEGER NOT NULL CHECK (finished IN (0, 1))
        ) STRICT;
INSERT INTO "endings" VALUES('6f7e331f2c0842779c928b9dcfd18368','2026-03-02T09:00:17.750+00:00',1);
INSERT INTO "endings" VALUES('0603712d115c4e898588ccf1cd949ac6','2026-03-02T09:00:24.250+00:00',1);
INSERT INTO "endings" VALUES('1ea4d4a502a04166adcd871fee182f85','2026-03-03T09:00:46.750+00:00',1);
INSERT INTO "endings" VALUES('462d06d08cbc4d0c8e9b6a04cd189d8e','2026-03-03T09:01:01.750+00:00',1);
INSERT INTO "endings" VALUES('7882412aef17453688524e7cdaa74ca8','2026-03-03T09:01:04.750+00:00',0);
INSERT INTO "endings" VALUES('ad82267706c143c397efb66d2208a57b','2026-03-03T09:01:13.750+00:00',1);
INSERT INTO "endings" VALUES('9f5276ebf8c44373a0ecce0693cd6147','2026-03-03T09:01:22.500+00:00',1);
CREATE TABLE last_trainee (
            only INTEGER PRIMARY KEY CHECK (only = 1),
            name TEXT NOT NULL
        ) STRICT;
INSERT INTO "last_trainee" VALUES(1,'Ana');
CREATE TABLE renames (
            id TEXT PRIMARY KEY NOT NULL,
            position INTEGER NOT NULL,
            old_key TEXT NOT NULL,
            new_name TEXT NOT NULL,
            new_key TEXT NOT NULL
        ) STRICT;
INSERT INTO "renames" VALUES('cb4c554cd8c44350b5fa3381b28840e0',1772528482500,'anna','Ana','ana');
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
        ) STRICT;
INSERT INTO "sessions" VALUES('6f7e331f2c0842779c928b9dcfd18368','Ana','ana',1772442000000,'2026-03-02T09:00:00.000+00:00',0,'2026-03-02','banker-rule','Banker''s rule','adaptive',0,'standard','Standard','$',1,12,1,0,NULL,NULL,'title = "Banker''s rule"
about = "Does Banker draw or stand? All 88 cells of the tableau, the tricky ones first."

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
');
INSERT INTO "sessions" VALUES('0603712d115c4e898588ccf1cd949ac6','Anna','anna',1772442017750,'2026-03-02T09:00:17.750+00:00',0,'2026-03-02','payouts','Payouts','adaptive',0,'ez','EZ','$',1,4,1,0,NULL,NULL,'title = "Payouts"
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
');
INSERT INTO "sessions" VALUES('1ea4d4a502a04166adcd871fee182f85','Ana','ana',1772528424250,'2026-03-03T09:00:24.250+00:00',0,'2026-03-03','coup','Whole coups','shoe',0,'standard','Standard','$',1,2,1,0,NULL,NULL,'title = "Whole coups"
about = "Random coups off a shuffled shoe, with every call in the table''s order."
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
');
INSERT INTO "sessions" VALUES('462d06d08cbc4d0c8e9b6a04cd189d8e','Ana','ana',1772528446751,'2026-03-03T09:00:46.750+00:00',0,'2026-03-03','table','The table','table',0,'standard','Standard','$',1,1,1,0,NULL,NULL,'title = "The table"
about = "Deal a whole shoe at a full layout: the burn, the limits, every call and every seat."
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
');
INSERT INTO "sessions" VALUES('7882412aef17453688524e7cdaa74ca8','李明','李明',1772528461750,'2026-03-03T09:01:01.750+00:00',0,'2026-03-03','audition','Audition','paper',1,'standard','Standard','$',1,70,0,0,'ab0df8685d3c','{"total": {"accuracy": 90.0, "seconds": 3.0}, "draw": {"accuracy": 100.0, "seconds": 3.0}, "winner": {"accuracy": 100.0, "seconds": 4.0}, "commission": {"accuracy": 80.0, "seconds": 8.0}, "payout": {"accuracy": 90.0, "seconds": 8.0}}','# An exam, because it has a [pass] table. These marks are croupier''s own defaults, not a
# published standard: copy this file and set your school''s.
title = "Audition"
about = "Totals, draws, results and money. Every edge cell of the tableau is asked."
count = 70
time_limit = 30   # seconds for each question

# Shares of the questions. The draws need 23 of them to cover the edge cells.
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
');
INSERT INTO "sessions" VALUES('ad82267706c143c397efb66d2208a57b','李明','李明',1772528464751,'2026-03-03T09:01:04.750+00:00',0,'2026-03-03','audition','Audition','paper',1,'standard','Standard','$',1,6,1,25,'ab0df8685d3c','{"total": {"accuracy": 90.0, "seconds": 3.75}, "draw": {"accuracy": 100.0, "seconds": 3.75}, "winner": {"accuracy": 100.0, "seconds": 5.0}, "commission": {"accuracy": 80.0, "seconds": 10.0}, "payout": {"accuracy": 90.0, "seconds": 10.0}}','# An exam, because it has a [pass] table. These marks are croupier''s own defaults, not a
# published standard: copy this file and set your school''s.
title = "Audition"
about = "Totals, draws, results and money. Every edge cell of the tableau is asked."
count = 70
time_limit = 30   # seconds for each question

# Shares of the questions. The draws need 23 of them to cover the edge cells.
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
');
INSERT INTO "sessions" VALUES('9f5276ebf8c44373a0ecce0693cd6147','Ana','ana',1772528473750,'2026-03-03T09:01:13.750+00:00',0,'2026-03-03','audition','Audition','paper',1,'standard','Standard','$',2,6,1,0,'8f8358730b52','{"total": {"accuracy": 90.0, "seconds": 3.0}, "draw": {"accuracy": 100.0, "seconds": 3.0}, "winner": {"accuracy": 100.0, "seconds": 4.0}, "commission": {"accuracy": 80.0, "seconds": 8.0}, "payout": {"accuracy": 90.0, "seconds": 8.0}}','# An exam, because it has a [pass] table. These marks are croupier''s own defaults, not a
# published standard: copy this file and set your school''s.
title = "Audition"
about = "Totals, draws, results and money. Every edge cell of the tableau is asked."
count = 70
time_limit = 30   # seconds for each question

# Shares of the questions. The draws need 23 of them to cover the edge cells.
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
');
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX sessions_by_trainee ON sessions (name_key, position);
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
COMMIT;
