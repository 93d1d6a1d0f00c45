PRAGMA application_id = 1129467986;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'croupier','one_record','2026-12-31 09:09:42.816507+00:00');
CREATE TABLE answers (
        session INTEGER NOT NULL REFERENCES sessions,
        trainee INTEGER NOT NULL,
        position INTEGER NOT NULL,
        number INTEGER NOT NULL,
        kind TEXT NOT NULL,
        skill TEXT NOT NULL,
        correct INTEGER NOT NULL CHECK (correct IN (0, 1)),
        response_ms INTEGER NOT NULL CHECK (response_ms >= 0),
        timed INTEGER NOT NULL CHECK (timed IN (0, 1)),
        slow INTEGER NOT NULL CHECK (slow IN (0, 1)),
        asked INTEGER NOT NULL CHECK (asked BETWEEN 0 AND 253402128000000),
        utc_offset INTEGER NOT NULL CHECK (abs(utc_offset) < 1440),
        coup INTEGER,
        ends_coup INTEGER NOT NULL CHECK (ends_coup IN (0, 1)),
        side TEXT,
        player_cards TEXT,
        banker_cards TEXT,
        bet TEXT,
        stake INTEGER,
        expected TEXT NOT NULL,
        given TEXT NOT NULL,
        input TEXT NOT NULL,
        methods_tested TEXT NOT NULL,
        methods_matched TEXT NOT NULL,
        overpaid INTEGER NOT NULL,
        underpaid INTEGER NOT NULL,
        gross TEXT NOT NULL,
        miss BLOB,
        asked_at TEXT AS (
            strftime('%Y-%m-%dT%H:%M:%S', asked / 1000, 'unixepoch')
            || printf('.%03d+00:00', asked % 1000)
        ),
        day TEXT AS (date(asked / 1000 + 60 * utc_offset, 'unixepoch'))
    ) STRICT;
INSERT INTO "answers" VALUES(1,1,1772442000000,1,'draw','draw.banker.6.v5',1,1250,1,0,1772442000000,0,NULL,0,'banker','Th Ac 5h','7d 9d',NULL,NULL,'stand','stand','keys','player-total-for-third-card always-draw','',0,0,'',NULL);
INSERT INTO "answers" VALUES(1,1,1772442000000,2,'draw','draw.banker.3.v0',1,1500,1,0,1772442001250,0,NULL,0,'banker','Ac 4c Qh','As 2s',NULL,NULL,'draw','draw','keys','always-stand','',0,0,'',NULL);
INSERT INTO "answers" VALUES(1,1,1772442000000,3,'draw','draw.banker.4.v1',1,1750,1,0,1772442002750,0,NULL,0,'banker','2s 3c Ac','2s 2d',NULL,NULL,'stand','stand','keys','banker-by-player-rule player-total-for-third-card always-draw','',0,0,'',NULL);
INSERT INTO "answers" VALUES(1,1,1772442000000,4,'draw','draw.banker.5.v3',0,2000,1,0,1772442004500,0,NULL,0,'banker','As Kh 3h','Qs 5s',NULL,NULL,'stand','draw','keys','banker-by-player-rule player-total-for-third-card always-draw','banker-by-player-rule player-total-for-third-card always-draw',0,0,'',X'232604A32141A7040C6F7060658059C6101672784543020A2C6D0A6161860954357298801C525DA9A2966051AC8BE24588BF50D47905FB9AE726BBFBA07B0BD36B39DA55E95EA9A561A88196575C0E722B8ACA40C384CA749BC448FC66A24786A143716A6E7EB632EE0046D7115EAD56E0E1A76A8DE222683499EA40E3CD18D327C6E555C97909610638F49525E69442322A521A433120313B2DB8C6C6DC14C5809CFC7260BE024662667A06CC5A250BA06A4B60042AE517E10A0D34AF22716301');
INSERT INTO "answers" VALUES(1,1,1772442000000,5,'draw','draw.banker.4.v2',1,1000,1,0,1772442006500,0,NULL,0,'banker','Jh Ah 2s','3h Ad',NULL,NULL,'draw','draw','keys','always-stand','',0,0,'',NULL);
INSERT INTO "answers" VALUES(1,1,1772442000000,6,'draw','draw.banker.5.v8',1,1250,1,0,1772442007500,0,NULL,0,'banker','Kc 3d 8s','5c Tc',NULL,NULL,'stand','stand','keys','banker-by-player-rule always-draw','',0,0,'',NULL);
INSERT INTO "answers" VALUES(1,1,1772442000000,7,'draw','draw.banker.5.v7',1,1500,1,0,1772442008750,0,NULL,0,'banker','9h 5s 7c','5c Th',NULL,NULL,'draw','draw','keys','player-total-for-third-card always-stand','',0,0,'',NULL);
INSERT INTO "answers" VALUES(1,1,1772442000000,8,'draw','draw.banker.5.v4',0,1750,1,0,1772442010250,0,NULL,0,'banker','Ad 4h 4c','5d Qh',NULL,NULL,'draw','stand','keys','player-total-for-third-card always-stand','player-total-for-third-card always-stand',0,0,'',X'232604A3C14197A2040C6F2513202B03CE4A568A450EAF682553B8C2408842CC3081AA460E139043AA2B55D4122C8A7551BC08F1178A3AAF605FF3DC64771F746F617A2D47BB2ADD2BB5340C35D0F28ACB416E4551A95113149061909B8CDF4CF4C8C8F0D0C8F54C0AA8C01DC0E83AC2ABD50A3CFC54AD515C048D26531D68BC9960FA24C1B9A23051B5C60387BEB2C49C524846454A6328062466A705D7D8989BA21890935F0EB40DE88FCCF40C252B7390B5C0C8CC2FC2150A685E44E2C60200');
INSERT INTO "answers" VALUES(1,1,1772442000000,9,'draw','draw.banker.6.v6',1,2000,1,0,1772442012000,0,NULL,0,'banker','2d Td 6s','Td 6c',NULL,NULL,'draw','draw','keys','banker-by-player-rule player-total-for-third-card always-stand','',0,0,'',NULL);
INSERT INTO "answers" VALUES(1,1,1772442000000,10,'draw','draw.banker.4.v7',1,1000,1,0,1772442014000,0,NULL,0,'banker','2d Ah 7c','7h 7s',NULL,NULL,'draw','draw','keys','player-total-for-third-card always-stand','',0,0,'',NULL);
INSERT INTO "answers" VALUES(1,1,1772442000000,11,'draw','draw.banker.5.v4',1,1250,1,0,1772442015000,0,NULL,0,'banker','Kc Jd 4d','5d Kh',NULL,NULL,'draw','draw','keys','always-stand','',0,0,'',NULL);
INSERT INTO "answers" VALUES(1,1,1772442000000,12,'draw','draw.banker.5.stood',0,1500,1,0,1772442016250,0,NULL,0,'banker','2c 5h','3d 2d',NULL,NULL,'draw','stand','keys','always-stand','always-stand',0,0,'',X'232604A3958C40C24AC0F0563205B23294629143295AC918289802963682B0304302AA1A392440D65757AAA8255814EBA2780CE21B14755EC1BEE6B9C9EE3EE89EC1F4508E7655BA576A69186A50E5159783DC8AA252A3262820C3203719BF99E85190E1A191EB991450813B58D1756459F825649595A5A0B808167AA63AF07036C7F48C865DB1AD8F76450236CB70736301');
INSERT INTO "answers" VALUES(2,2,1772442017750,1,'payout','payout.main.tie.tie',1,1250,1,0,1772442017750,0,NULL,0,NULL,'4s 9s 5c','5c Jh 3s','tie',18000,'1440.00','1440.00','keys','tie-for-one','',0,0,'',NULL);
INSERT INTO "answers" VALUES(2,2,1772442017750,2,'payout','payout.main.player.player',0,1500,1,0,1772442019000,0,NULL,0,NULL,'2s 3c Ac','2d Qh 3s','player',30000,'300.00','?','keys','','',0,0,'',X'232604A3958C40FE540286B79231480198E5086121871744610A581A146419702D40CDB1B5A8090729B6A1362162DBD8C0007B84A3B83D2FD1D72BCFD6DF0CBF0F0D9C2C420B6D5C2D70AB420FE5001B0B03F7C2B8601CA10D749C12A635559E3EAE7EC6EE26289A201182A22E3C34C7C55F353D1EC339B048047A4729BF240314A0A698D6986ADAE54768E4BBA158030E45226DC94F811415488A1DBD52136CCA7CE250CC2C48AC04D24A864AD08200CC061901731392A9B100');
INSERT INTO "answers" VALUES(2,2,1772442017750,3,'payout','payout.main.player.tie',1,1750,1,0,1772442020500,0,NULL,0,NULL,'Qs 2c 2h','Qs As 3s','player',2000,'push','push','keys','take-on-tie','',0,0,'',NULL);
INSERT INTO "answers" VALUES(2,2,1772442017750,4,'payout','payout.main.player.lose',0,2000,1,0,1772442022250,0,NULL,0,NULL,'5c 6s Ac','7s Qh','player',17000,'take','?','keys','','',0,0,'',X'232604A3954C41C24AC0F0563203F918CC728488218757B492395C1A14641940E95AD4E48214C750F311716C686E803D9A515C9C97E8EB9567EB6F86DF5F064E16A18536AE16B855A187AD85A986B7B9ADA5377E73AB3C7D5CFD8CDD4D50620212EE28EABC827DCD7393DD7D304C83C51528A4F24B32C0190FD31A8BE4FC62A724D362146BC0C186A22C3C34C7C55F353D1ED396F20C504646515CE16D66E3E5A39980626679665E1EC80D441A0B753C504D6E62517A26D00A039004CC03486A6301');
INSERT INTO "answers" VALUES(3,1,1772528424250,1,'total','total.two.court',1,1250,1,0,1772528424250,0,1,0,'player','3c Kh','As 4h',NULL,NULL,'3','3','keys','courts-as-11-to-13','',0,0,'',NULL);
INSERT INTO "answers" VALUES(3,1,1772528424250,2,'total','total.two.ace',1,1500,1,0,1772528425500,0,1,0,'banker','3c Kh','As 4h',NULL,NULL,'5','5','keys','ace-as-zero','',0,0,'',NULL);
INSERT INTO "answers" VALUES(3,1,1772528424250,3,'draw','draw.player.3',1,1750,1,0,1772528427000,0,1,0,'player','3c Kh','As 4h',NULL,NULL,'draw','draw','keys','always-stand','',0,0,'',NULL);
INSERT INTO "answers" VALUES(3,1,1772528424250,4,'total','total.three.court',1,2000,1,0,1772528428750,0,1,0,'player','3c Kh Ad','As 4h',NULL,NULL,'4','4','keys','ace-as-zero courts-as-11-to-13','',0,0,'',NULL);
INSERT INTO "answers" VALUES(3,1,1772528424250,5,'draw','draw.banker.5.v1',1,1000,1,0,1772528430750,0,1,0,'banker','3c Kh Ad','As 4h',NULL,NULL,'stand','stand','keys','banker-by-player-rule player-total-for-third-card always-draw','',0,0,'',NULL);
INSERT INTO "answers" VALUES(3,1,1772528424250,6,'winner','winner.banker',1,1250,1,0,1772528431750,0,1,0,NULL,'3c Kh Ad','As 4h',NULL,NULL,'banker','banker','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(3,1,1772528424250,7,'payout','payout.main.banker.banker.round',1,1500,1,0,1772528433000,0,1,1,NULL,'3c Kh Ad','As 4h','banker',8000,'76.00','76.00','keys','forgot-commission tenth-as-commission','',0,0,'',NULL);
INSERT INTO "answers" VALUES(3,1,1772528424250,8,'total','total.two.court',1,1750,1,0,1772528434500,0,2,0,'player','Qh 6h','Qc 3d',NULL,NULL,'6','6','keys','courts-as-11-to-13','',0,0,'',NULL);
INSERT INTO "answers" VALUES(3,1,1772528424250,9,'total','total.two.court',0,2000,1,0,1772528436250,0,2,0,'banker','Qh 6h','Qc 3d',NULL,NULL,'3','5','keys','courts-as-11-to-13','courts-as-11-to-13',0,0,'',X'438E3262520D7AD28005B3B98101288A948A0BF221F10D9588C59EC230129F316E2913DC52A6B8A5CC704B99A34901A31C3DBBC1B397B1A5850E52163334414A8638935C3438C164280113A8921984859CAC20D2C9606963202B05288D9174A0AA91930E28BEE2D3D44A12226DD450520224FA51D47905FB9AE726BBFBA0C73E660AC8D1AE4AF74A2D0D434D5B79C5E5E012C9540955077A8A3452F151F17252AB22D73D3AB0646A8CE9321BE3BC5A0B33736F14B38B528B4B73400164A0A0AD60AC60AB60AC84A933D4D62235A3D226035BDA47E2C60200');
INSERT INTO "answers" VALUES(3,1,1772528424250,10,'draw','draw.player.6',1,1000,1,0,1772528438250,0,2,0,'player','Qh 6h','Qc 3d',NULL,NULL,'stand','stand','keys','always-draw','',0,0,'',NULL);
INSERT INTO "answers" VALUES(3,1,1772528424250,11,'draw','draw.banker.3.stood',1,1250,1,0,1772528439250,0,2,0,'banker','Qh 6h','Qc 3d',NULL,NULL,'draw','draw','keys','always-stand','',0,0,'',NULL);
INSERT INTO "answers" VALUES(3,1,1772528424250,12,'total','total.three.court',1,1500,1,0,1772528440500,0,2,0,'banker','Qh 6h','Qc 3d 9s',NULL,NULL,'2','2','keys','courts-as-11-to-13','',0,0,'',NULL);
INSERT INTO "answers" VALUES(3,1,1772528424250,13,'winner','winner.player',1,1750,1,0,1772528442000,0,2,0,NULL,'Qh 6h','Qc 3d 9s',NULL,NULL,'player','player','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(3,1,1772528424250,14,'payout','payout.main.player.player',1,2000,1,0,1772528443750,0,2,1,NULL,'Qh 6h','Qc 3d 9s','player',70000,'700.00','700.00','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(4,1,1772528445750,1,'burn','burn.pips',1,1250,1,0,1772528445750,0,1,0,NULL,NULL,NULL,NULL,NULL,'8','8','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(4,1,1772528445750,2,'limits','limits.in-order',1,1500,1,0,1772528447000,0,1,0,NULL,NULL,NULL,NULL,NULL,'none','none','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(4,1,1772528445750,3,'total','total.two.court',1,1750,1,0,1772528448500,0,1,0,'player','3c Kh','As 4h',NULL,NULL,'3','3','keys','courts-as-11-to-13','',0,0,'',NULL);
INSERT INTO "answers" VALUES(4,1,1772528445750,4,'total','total.two.ace',1,2000,1,0,1772528450250,0,1,0,'banker','3c Kh','As 4h',NULL,NULL,'5','5','keys','ace-as-zero','',0,0,'',NULL);
INSERT INTO "answers" VALUES(4,1,1772528445750,5,'next-card','draw.player.3',0,1000,1,0,1772528452250,0,1,0,'player','3c Kh','As 4h',NULL,NULL,'player','?','keys','','',0,0,'',X'438E3262520D7AD28005B3292882948A0BF221B10D158EC59EBE30929E316E291382561B1910B6DB94A0291644986246D01413603800156502C3D3D012AB8110591463CDD17C0F4C82E8D91F9EDD4D0C806185C8F29648B902670E88563206092B01F30B38B16728C522A7F26848CE004B9B40A56B91932C289DE83ABA99D906B9C6E34F4D064E16A18536AE16B855A1A768F364F7289330557394940D49CE28EAC243735CFC55D331ECC76FBA918A8F8A97935A15B9A6EBC0329131A65FB36BCDDD0D6B8CB086086E6E2C00');
INSERT INTO "answers" VALUES(4,1,1772528445750,6,'total','total.three.court',1,1250,1,0,1772528453250,0,1,0,'player','3c Kh Ad','As 4h',NULL,NULL,'4','4','keys','ace-as-zero courts-as-11-to-13','',0,0,'',NULL);
INSERT INTO "answers" VALUES(4,1,1772528445750,7,'next-card','draw.banker.5.v1',1,1500,1,0,1772528454500,0,1,0,'banker','3c Kh Ad','As 4h',NULL,NULL,'nobody','nobody','keys','banker-by-player-rule player-total-for-third-card','',0,0,'',NULL);
INSERT INTO "answers" VALUES(4,1,1772528445750,8,'winner','winner.banker',1,1750,1,0,1772528456000,0,1,0,NULL,'3c Kh Ad','As 4h',NULL,NULL,'banker','banker','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(4,1,1772528445750,9,'losers','losers.win',1,2000,1,0,1772528457750,0,1,0,NULL,'3c Kh Ad','As 4h',NULL,NULL,'1 4 5 6','1 4 5 6','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(4,1,1772528445750,10,'pay-order','pay-order.one-or-none',0,1000,1,0,1772528459750,0,1,1,NULL,'3c Kh Ad','As 4h',NULL,NULL,'none','?','keys','','',0,0,'',X'438E3262520D346914E4436215EAC158ECE908238919E3963221C50A5352149B11500C94CE4C45D5628EE6CE58A40C676200F42022D35902935C620E289C03C0C62998E829388113904279665EB18E82A9427E19581839E3E04CADD14AC620612560DA0627CC0C300B947453946291D32644B0182C6D0251185B8B2D8FA044B743595C6D7CB5A129FE4461E064115A68E36A815F955D55B66950AE1986AA5800');
INSERT INTO "answers" VALUES(5,3,1772528460750,1,'draw','draw.banker.0.v9',1,1500,1,0,1772528460750,0,NULL,0,'banker','Kc 4s 9h','Ks Jd',NULL,NULL,'draw','draw','keys','always-stand','',0,0,'',NULL);
INSERT INTO "answers" VALUES(5,3,1772528460750,2,'draw','draw.banker.5.v7',1,1500,1,0,1772528462250,0,NULL,0,'banker','8s 6c 7s','8c 7h',NULL,NULL,'draw','draw','keys','player-total-for-third-card always-stand','',0,0,'',NULL);
INSERT INTO "answers" VALUES(6,3,1772528463750,1,'draw','draw.banker.6.stood',1,1500,1,0,1772528463750,0,NULL,0,'banker','Jd 6d','Jh 6s',NULL,NULL,'stand','stand','keys','always-draw','',0,0,'',NULL);
INSERT INTO "answers" VALUES(6,3,1772528463750,2,'payout','payout.main.banker.tie',1,1500,1,0,1772528465250,0,NULL,0,NULL,'Ts 3s 7h','Jc Kh Js','banker',18000,'push','push','keys','take-on-tie','',0,0,'',NULL);
INSERT INTO "answers" VALUES(6,3,1772528463750,3,'winner','winner.tie',1,1500,1,0,1772528466750,0,NULL,0,NULL,'6s 3h','9d Kh',NULL,NULL,'tie','tie','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(6,3,1772528463750,4,'draw','draw.banker.5.v4',1,1500,1,0,1772528468250,0,NULL,0,'banker','7c 4d 4c','2s 3s',NULL,NULL,'draw','draw','keys','always-stand','',0,0,'',NULL);
INSERT INTO "answers" VALUES(6,3,1772528463750,5,'total','total.two.ten-card',1,1500,1,0,1772528469750,0,NULL,0,'player','Td Tc','5c 5h',NULL,NULL,'0','0','keys','ten-as-one','',0,0,'',NULL);
INSERT INTO "answers" VALUES(6,3,1772528463750,6,'commission','commission.fives',1,1500,1,0,1772528471250,0,NULL,0,NULL,'Qd 7h','6s 3h','banker',2500,'1.25','1.25','keys','tenth-as-commission','',0,0,'',NULL);
INSERT INTO "answers" VALUES(7,1,1772528472750,1,'total','total.two.ten-card',1,1250,1,0,1772528472750,0,NULL,0,'player','Ad Tc','Kc Kc',NULL,NULL,'1','1','keys','ten-as-one ace-as-zero','',0,0,'',NULL);
INSERT INTO "answers" VALUES(7,1,1772528472750,2,'payout','payout.main.banker.banker.tens',0,1500,1,0,1772528474000,0,NULL,0,NULL,'Jd 3h Tc','Ah 5h','banker',5000,'47.50','50.00','keys','forgot-commission tenth-as-commission','forgot-commission',250,0,'',X'232604A395BC80C2294AC0F0563206B232C02C90DF93956291C32B1A1CC6106953082BB61635B9E08B635303ECB18CE2E0BC445FAF3C5B7F33FCDECAD1AE4AF74A2D0D430DB0BCE27270365331355042D5831ED001361606EE8571C13802DCC45C0FC30890B62A4F1F573F637713146D90584151E715EC6B9E9BECEE83E109584C02BDA7945F920172AD31A6358A5A36218EC66A1628D694E7E741BDA6032C588AC0EE044542516209283441CC9452104BC508BBE35D8D3413E32B0C7C709A8AAC1D644725665020F9251600');
INSERT INTO "answers" VALUES(7,1,1772528472750,3,'winner','winner.banker',1,1750,1,0,1772528475500,0,NULL,0,NULL,'Ts Qs Qh','Ks 2d 4h',NULL,NULL,'banker','banker','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(7,1,1772528472750,4,'draw','draw.banker.6.stood',0,2000,1,1,1772528477250,0,NULL,0,'banker','Js 7d','8c 8s',NULL,NULL,'stand','draw','keys','always-draw','always-draw',0,0,'',X'232604A395BC40FE540286B792399095A2148B1C4AD14A16205D60690B8842CC9080AA460E0990F5D5952A6A0916C5BA281E83F806459D57B0AF796EB2BB0FBA67303D94A35D95EE955A1A861A5479C5E520B7A2A80C344CA84CB7498CC46F267A14183A14A7E6E6672BE30E56741D59167E0959656529282E82859E990E3C9CCD313D93196151A0115AEE81CD32DCDC5800');
INSERT INTO "answers" VALUES(7,1,1772528472750,5,'commission','commission.fives',1,1000,1,0,1772528479250,0,NULL,0,NULL,'3d Tc Ad','4s Ah','banker',8500,'4.25','4.25','keys','tenth-as-commission','',0,0,'',NULL);
INSERT INTO "answers" VALUES(7,1,1772528472750,6,'draw','draw.banker.5.stood',0,1250,1,0,1772528480250,0,NULL,0,'banker','9s 8d','5s Td',NULL,NULL,'draw','stand','keys','always-stand','always-stand',0,0,'',X'232604A3952C41FE540286B792059095A2148B1C4AD14AA670E910A83446484055238704C8FAEA4A15B5048B625D148F417C83A2CE2BD8D73C37D9DD07DD33981ECAD1AE4AF74A2D0D430DAABCE272905B51546AD404056418E426E337133D0A323C34723D93022A70072BBA8E2C0BBF84ACB2B2141417C142CF54071ECEE6989ED1B02BB6F5D1AE48C066196E6E2C00');
INSERT INTO "answers" VALUES(8,1,1772528481500,1,'burn','burn.pips',1,1250,1,0,1772528481500,0,1,0,NULL,NULL,NULL,NULL,NULL,'7','7','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(8,1,1772528481500,2,'action','action.close',1,1500,1,0,1772528482750,0,1,0,NULL,NULL,NULL,NULL,NULL,'close','close','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(8,1,1772528481500,3,'action','action.deal',1,1750,1,0,1772528484250,0,1,0,NULL,NULL,NULL,NULL,NULL,'player','player','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(8,1,1772528481500,4,'action','action.call',1,2000,1,0,1772528486000,0,1,0,NULL,'2h Ac','Ks Ts',NULL,NULL,'call','call','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(8,1,1772528481500,5,'call','call.player-draws',1,1000,1,0,1772528488000,0,1,0,NULL,'2h Ac','Ks Ts',NULL,NULL,'Player 3. Banker 0. Card for Player.','Player 3. Banker 0. Card for Player.','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(8,1,1772528481500,6,'action','action.deal',0,1250,1,0,1772528489000,0,1,0,NULL,'2h Ac','Ks Ts',NULL,NULL,'player','?','keys','','',0,0,'',X'438E3262520D7AD28005B3292882948A0BF221B10D158EC59EBE30929E316E295382561B1910B6DB8CA029164498624E381880E1005494090C4F2363AC064264518CB5C0ED7B4B342960EA84151686780A051303131DA48201684172620E282D04801DA160ACA7E0044EE40A067A0ACE40450A69F9450A10493DE40C8E3357452B19018533948079109CB192956291734E34245781A54320ACD85A24732105492C6A5A4C895035538B880AC49F620D9C2C420B6D5C2D70AB42CF352E391115250E41D928B907926550D48587E6B8F8ABA6C7A39B8CDF7423151F152F27B52A724DD7816554634CBF66D79ABB1BD61861EAC1CB8D0500');
INSERT INTO "answers" VALUES(8,1,1772528481500,7,'action','action.call',1,1500,1,0,1772528490250,0,1,0,NULL,'2h Ac Kc','Ks Ts',NULL,NULL,'call','call','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(8,1,1772528481500,8,'call','call.after-player',1,1750,1,0,1772528491750,0,1,0,NULL,'2h Ac Kc','Ks Ts',NULL,NULL,'Player 3. Card for Banker.','Player 3. Card for Banker.','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(8,1,1772528481500,9,'action','action.deal',1,2000,1,0,1772528493500,0,1,0,NULL,'2h Ac Kc','Ks Ts',NULL,NULL,'banker','banker','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(8,1,1772528481500,10,'action','action.call',1,1000,1,0,1772528495500,0,1,0,NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'call','call','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(8,1,1772528481500,11,'call','call.after-banker',1,1250,1,0,1772528496500,0,1,0,NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'Banker 6. Banker wins, 6 over 3.','Banker 6. Banker wins, 6 over 3.','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(8,1,1772528481500,12,'action','action.take',0,1500,1,0,1772528497750,0,1,0,NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'take 7 player','?','keys','','',0,0,'',X'438E3262520D7AD28005B3292882948A0BF221B10D158EC59EBE30929E316E295382561B1910B6DB8CA029164498624E381880E1005494090C4F2363AC064264518CB5C0ED7B4B342960EA84151686780A0513036060230A06A005C98939A0B4E0044EDA0A667A0A505679665EB18E8299427E199063AC879CB971E6A8682523A070861230FF8133553298E50D6121E71F886031583A04CE3203B252800A6B91EC82142CB1A869332542D54C2D222A107F0A3670B2082DB471B5C0AD0A3D1719075A9AE479B9B9E237D72C322EB13AD9D511BF2AA79C82627BC7B24A949C09CA40E0D4022ECC50D48787E6B8F8ABA6C7A39B0A331949281600');
INSERT INTO "answers" VALUES(8,1,1772528481500,13,'action','action.take',1,1750,1,0,1772528499250,0,1,0,NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'take 7 tie','take 7 tie','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(8,1,1772528481500,14,'action','action.take',1,2000,1,0,1772528501000,0,1,0,NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'take 6 player','take 6 player','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(8,1,1772528481500,15,'action','action.take',1,1000,1,0,1772528503000,0,1,0,NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'take 5 player','take 5 player','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(8,1,1772528481500,16,'action','action.take',1,1250,1,0,1772528504000,0,1,0,NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'take 1 player','take 1 player','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(8,1,1772528481500,17,'action','action.clear',1,1500,1,0,1772528505250,0,1,1,NULL,'2h Ac Kc','Ks Ts 6d',NULL,NULL,'clear','clear','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(9,1,1772528506750,1,'buy-in','buy-in.one-colour',1,1250,1,0,1772528506750,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'3x10000.00 2x5000.00','3x10000.00 2x5000.00','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(9,1,1772528506750,2,'colour-up','colour-up.one-colour',0,1500,1,0,1772528508000,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'6x100000.00 1x50000.00','?','keys','','',0,0,'',X'430A418CC8343500031D43E3D858A4D0474F04A811EAA8008CC192FC2285CC62859CD4C4B2CCBC741D05A0F314CA13F34A8A154A32528B531592810E4E4F4D514803AACBC84CCF482D5200A76E3D94A002B92FDCD2DD2C5B43D300BF2F0C9C2C420B6D5C2D70AB420FC92467FB30EB2C954094104D8604A8A1312819E5E497168104913459A8AA85676A7B686058A3549E5F549201F4BD87B78A99A9810E30D494305D69629A101815A0E2846A272457A3284C77F60EAE898AF7C3AB109490507479D859E4F995246560F392190E1F19A49778C6FBD429A3FB08D3F1F84C372431BC401898CFB431C3119EA6D10212E61E24C5B100');
INSERT INTO "answers" VALUES(9,1,1772528506750,3,'chips','chips.even-money',1,1750,1,0,1772528509500,0,NULL,0,NULL,'2s 3c Ac','2d Qh 3s','player',1100000,'1x10000.00 1x1000.00','1x10000.00 1x1000.00','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(10,1,1772528511250,1,'call','call.natural',1,1250,1,0,1772528511250,0,NULL,0,NULL,'Ah Jh','Kh 8d',NULL,NULL,'Player 1. Banker 8. Banker wins, 8 over 1.','Player 1. Banker 8. Banker wins, 8 over 1.','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(10,1,1772528511250,2,'call','call.player-stands',0,1500,1,0,1772528512500,0,NULL,0,NULL,'5c Ac','Th As',NULL,NULL,'Player 6. Banker 1. Card for Banker.','?','keys','','',0,0,'',X'232604A3954C41C24AC0F006072290851C4AD1E060C8804B1703A56B91BD0CB2273327A3AEDC29CF0BBF6B0C9C2C420B6D5C2D70AB420F11CD9448F7F4B2A42A9490494ECC01793C00EC0105333D0527B05B150CF5149C819E5448CB2F820AE929613AA2DA2529BC3ACBDF1DC5484808A3A80B0FCD71F1574D8FC7702C3049E4A2A9B531CEABB53033F74631B328B5B834071481A60ADA0A860AB60A6660D790EF22AF605FF3DC64771FCA5D640075912116172147017A7418A9F8A87839A955911F76D0546B86190A792AE595EEBAE5FED81207516925CBC22F21ABAC2C05C571B0640C2C1861091E8BDD1A76C5B63EDA150944D88D9B1B0B00');
INSERT INTO "answers" VALUES(10,1,1772528511250,3,'call','call.tie',1,1750,1,0,1772528514000,0,NULL,0,NULL,'Th Ks Qs','Kh Ks Jh',NULL,NULL,'Banker 0. Tie, 0 all.','Banker 0. Tie, 0 all.','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(11,1,1772528515750,1,'remedy','remedy.late-bet',1,1250,1,0,1772528515750,0,NULL,0,NULL,'7d 5d','3c Js','player',6000000,'refuse','refuse','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(11,1,1772528515750,2,'remedy','remedy.in-order.limit',0,1500,1,0,1772528517000,0,NULL,0,NULL,'7c 4d 8c','2s 3c','player',50000,'play-on','?','keys','','',0,0,'',X'232604A395CC41C24AC0F0563201B252C02C0B88187278452B198102042C6D0C95AE454D2E48710C351F11C7A6060628D18C9186A03A6291D480FDAA0392494E0567205D70B6D08106425E694E0E926AD4B4179291AA90929A98939997AE9059AC90969997599C919AA2A70092284A2D2ECD2901890335292427E6E4A4A62854A696E8A1C4262808152DD4DC5252C242F007B481934568A18DAB056E55E8911D656CA955AE985689DF5CC7084FDD1C0B45456CAA90B8B100');
INSERT INTO "answers" VALUES(11,1,1772528515750,3,'remedy','remedy.in-order.cards',1,1750,1,0,1772528518500,0,NULL,0,NULL,'Qs 2c 8h','Qs 3c','player',550000,'play-on','play-on','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(12,1,1772528520250,1,'audit','audit.ok',1,1250,1,0,1772528520250,0,NULL,0,NULL,'2s Ac','6c 2h',NULL,NULL,'ok','ok','keys','','',0,0,'',NULL);
INSERT INTO "answers" VALUES(12,1,1772528520250,2,'audit','audit.winner',0,1500,1,0,1772528521500,0,NULL,0,NULL,'2s Th Ks','Qs Kh Ks',NULL,NULL,'winner','?','keys','','',0,0,'',X'232604A3958C40FE54028637D8C719609637440C39BCA2210105974655588B1483C9893939C02CA003B5241EEA562398613001031DA5F2CCBC3C70E6805A839CFC524B4A20C640534D66BA6E49663A4AC2313200021D6856CB2BCDC9D151CA0329D6054B604B5428E19391A36810A061128F3F140D9C2C420B6D5C2D70AB428FC99C200D3F97DCC442FCE6AA9667A518DBD857A3C43B2C4050547A05FB9AE726BBFB6098A754945A5C9A5382A63CC8CBC33B47B15A17C56048F24151171E9AE3E2AF9A8EE97D25448CE59764809C63001287790149692C00');
INSERT INTO "answers" VALUES(12,1,1772528520250,3,'audit','audit.ok',1,1750,1,0,1772528523000,0,NULL,0,NULL,'5s Qc 7c','3h Jc Qd',NULL,NULL,'ok','ok','keys','','',0,0,'',NULL);
CREATE TABLE endings (
        session INTEGER PRIMARY KEY REFERENCES sessions,
        ending TEXT NOT NULL CHECK (ending IN ('finished', 'left', 'stopped'))
    ) STRICT;
INSERT INTO "endings" VALUES(1,'finished');
INSERT INTO "endings" VALUES(2,'finished');
INSERT INTO "endings" VALUES(3,'finished');
INSERT INTO "endings" VALUES(4,'finished');
INSERT INTO "endings" VALUES(5,'left');
INSERT INTO "endings" VALUES(6,'finished');
INSERT INTO "endings" VALUES(7,'finished');
INSERT INTO "endings" VALUES(8,'finished');
INSERT INTO "endings" VALUES(9,'finished');
INSERT INTO "endings" VALUES(10,'finished');
INSERT INTO "endings" VALUES(11,'finished');
INSERT INTO "endings" VALUES(12,'finished');
CREATE TABLE erased (id TEXT PRIMARY KEY NOT NULL) STRICT;
CREATE TABLE facts (
        id TEXT PRIMARY KEY NOT NULL,
        position INTEGER NOT NULL,
        at TEXT NOT NULL,
        own INTEGER NOT NULL CHECK (own IN (0, 1)),
        trainee TEXT,
        fact TEXT NOT NULL
    ) STRICT;
INSERT INTO "facts" VALUES('d1eec3afb2554370',1772442000000,'2026-03-02T09:00:00.000+00:00',1,'b229d24ce5f74d37','{"type":"named","trainee":"b229d24ce5f74d37","name":"Ana"}');
INSERT INTO "facts" VALUES('a3328274ed9a498f',1772442017750,'2026-03-02T09:00:17.750+00:00',1,'0ed7b6cd4d86468a','{"type":"named","trainee":"0ed7b6cd4d86468a","name":"Anna"}');
INSERT INTO "facts" VALUES('e09ae3a9ba8845ce',1772528460750,'2026-03-03T09:01:00.750+00:00',1,'a26da1302d4b46ef','{"type":"named","trainee":"a26da1302d4b46ef","name":"李明"}');
INSERT INTO "facts" VALUES('ee2f14b144da4709',1772528524750,'2026-03-03T09:02:04.750+00:00',1,'b229d24ce5f74d37','{"type":"marked","trainee":"b229d24ce5f74d37","item":"shuffle","label":"Shuffle","passed":true}');
INSERT INTO "facts" VALUES('28d61b55b8ad47fa',1772528524751,'2026-03-03T09:02:04.750+00:00',1,NULL,'{"type":"group-named","group":"dd1198c7220346b6","name":"Evening"}');
INSERT INTO "facts" VALUES('21c61db707b04c3a',1772528524752,'2026-03-03T09:02:04.750+00:00',1,NULL,'{"type":"following","group":"dd1198c7220346b6","course":"f5682c5eb63f6017"}');
INSERT INTO "facts" VALUES('f40fbeca48954a06',1772528524753,'2026-03-03T09:02:04.750+00:00',1,'a26da1302d4b46ef','{"type":"placed","trainee":"a26da1302d4b46ef","group":"dd1198c7220346b6"}');
INSERT INTO "facts" VALUES('9a788d1b037b47cf',1772528524754,'2026-03-03T09:02:04.750+00:00',1,'a26da1302d4b46ef','{"type":"extra-time","trainee":"a26da1302d4b46ef","percent":25}');
INSERT INTO "facts" VALUES('f0d892bc6ff64902',1772528524755,'2026-03-03T09:02:04.750+00:00',1,'0ed7b6cd4d86468a','{"type":"joined","trainee":"0ed7b6cd4d86468a","into":"b229d24ce5f74d37"}');
CREATE TABLE files (
        name TEXT NOT NULL,
        saved_at INTEGER NOT NULL,
        text TEXT NOT NULL,
        is_there INTEGER NOT NULL,  -- a file of this name, when the folder was last looked at
        PRIMARY KEY (name, saved_at)
    ) STRICT;
CREATE TABLE messages (digest TEXT PRIMARY KEY NOT NULL, key TEXT NOT NULL) STRICT;
INSERT INTO "messages" VALUES('{y$&`8s-','{hand}: draw or stand?');
INSERT INTO "messages" VALUES('JSM7mcGL','Banker');
INSERT INTO "messages" VALUES('l+zgJeuV','Your answer: {answer}.');
INSERT INTO "messages" VALUES('Q1`yg<aY','draw');
INSERT INTO "messages" VALUES('1@semok#','Stand.');
INSERT INTO "messages" VALUES('W{&pHN%;','Banker has {total} and Player''s third card is a {card}.');
INSERT INTO "messages" VALUES('3wzcn`V0','Banker {total} stands when Player''s third card is {values}.');
INSERT INTO "messages" VALUES('akfS|<75','{low} to {high}');
INSERT INTO "messages" VALUES('(|RPh0mc','stand');
INSERT INTO "messages" VALUES('hH(mIbPx','Draw.');
INSERT INTO "messages" VALUES('`Cxqa%|H','Banker {total} draws when Player''s third card is {values}.');
INSERT INTO "messages" VALUES('j8N`jvvd','Banker has {banker} and Player stood on {player}.');
INSERT INTO "messages" VALUES('(>s=L+x`','When Player stands, Banker draws on 0 to 5.');
INSERT INTO "messages" VALUES('naMJn=O6','Pay, push or take?');
INSERT INTO "messages" VALUES('0B8Uq<E8','You did not know.');
INSERT INTO "messages" VALUES('P<80Gq^S','Pay {amount}.');
INSERT INTO "messages" VALUES('zILEN3G4','{side} wins with {hand} over {other}.');
INSERT INTO "messages" VALUES('WUlDO%g_','Player');
INSERT INTO "messages" VALUES('5)>oX(oF','{bet} pays {odds}.');
INSERT INTO "messages" VALUES('AJe`<vL^','{pays}:{stake}');
INSERT INTO "messages" VALUES('85(K7=9K','Take.');
INSERT INTO "messages" VALUES('8cosBb5s','{bet} pays only when {when}.');
INSERT INTO "messages" VALUES('xK6<JL)`','{winner} wins');
INSERT INTO "messages" VALUES('_f&t`Y<&','{hand} total?');
INSERT INTO "messages" VALUES('2$L$JB&z','{hand} has {total}.');
INSERT INTO "messages" VALUES('<3n}867K','{result}.');
INSERT INTO "messages" VALUES('U=8ehy<h','Tens and picture cards count 0.');
INSERT INTO "messages" VALUES('-AF6=RE_','Who gets the next card?');
INSERT INTO "messages" VALUES('7cGZ4V%7','{hand} gets it.');
INSERT INTO "messages" VALUES('k}7G1|2_','Player draws on 0 to 5.');
INSERT INTO "messages" VALUES('@v^}_{15','Which seats are paid, in order?');
INSERT INTO "messages" VALUES('>zk5Rm68','No bet wins, so no seat is paid.');
INSERT INTO "messages" VALUES('!*<TA3&8','Commission on {won}: a tenth is {part}, and half of that is {due}.');
INSERT INTO "messages" VALUES('E2)a_x0L','{won} less {due} is {pay}.');
INSERT INTO "messages" VALUES('iX8p(UwH','When Player stands, Banker stands on 6 and 7.');
INSERT INTO "messages" VALUES('dX%6&XZQ','What do you do next?');
INSERT INTO "messages" VALUES('DlXxt@Rk','{hand} gets the next card.');
INSERT INTO "messages" VALUES('3Q94nJFE','Take every losing bet before you pay.');
INSERT INTO "messages" VALUES('6Y^a{cEA','Take from the seat with the highest number first.');
INSERT INTO "messages" VALUES('Blps?Avy','Seat {seat} loses on {bet}.');
INSERT INTO "messages" VALUES('W9G6k()0','Which chips for this stack?');
INSERT INTO "messages" VALUES('bC?V;j$Q','{count} {colour} is {worth}.');
INSERT INTO "messages" VALUES('8%&Wi+H(','orange');
INSERT INTO "messages" VALUES('45`QZP$B','Fewest chips: {chips}.');
INSERT INTO "messages" VALUES('gCKS|Z_N','{chips} = {amount}');
INSERT INTO "messages" VALUES('H>8nNtbh','{count} {colour}');
INSERT INTO "messages" VALUES('0gtI_L~#','white');
INSERT INTO "messages" VALUES('ilh~wBnJ','What is your call?');
INSERT INTO "messages" VALUES(')dYGgvbz','The call is “{call}”');
INSERT INTO "messages" VALUES('{DbW{jOG','{hand}: {sum}');
INSERT INTO "messages" VALUES('n$wyG-wO','Player stands on 6 and 7.');
INSERT INTO "messages" VALUES('!8&FddVT','Play on, or call the supervisor for which ruling?');
INSERT INTO "messages" VALUES('Z39*w!fy','Play on: nothing is wrong.');
INSERT INTO "messages" VALUES('AXI-l8!!','The bet is within its limits. A bet exactly on a limit is allowed.');
INSERT INTO "messages" VALUES('hl!0P(4_','All ok, or what is wrong: cards, value, winner or money?');
INSERT INTO "messages" VALUES('lR(NDmaq','The winner is wrong.');
INSERT INTO "messages" VALUES('%wjd3<?{','{winner} was called, but the cards say: {result}.');
INSERT INTO "messages" VALUES('RJHKl!{-','{side} wins, {total} over {other}');
CREATE TABLE milestones (
        session INTEGER NOT NULL REFERENCES sessions,
        name TEXT NOT NULL,
        house TEXT NOT NULL,
        house_version TEXT NOT NULL,
        reached INTEGER NOT NULL CHECK (reached IN (0, 1)),
        PRIMARY KEY (session, name, house, house_version, reached)
    ) STRICT, WITHOUT ROWID;
CREATE TABLE phones (
        digest TEXT PRIMARY KEY NOT NULL,
        trainee TEXT NOT NULL,
        place TEXT
    ) STRICT;
CREATE TABLE sessions (
        row INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        trainee INTEGER NOT NULL REFERENCES trainees,
        computer TEXT NOT NULL,
        position INTEGER NOT NULL,
        started_at TEXT NOT NULL,
        day TEXT NOT NULL,
        drill TEXT NOT NULL,
        drill_version TEXT NOT NULL,
        deal TEXT NOT NULL,
        exam INTEGER NOT NULL CHECK (exam IN (0, 1)),
        house TEXT NOT NULL,
        house_version TEXT NOT NULL,
        counts_in TEXT NOT NULL,
        seed INTEGER NOT NULL,
        shortened INTEGER NOT NULL CHECK (shortened IN (0, 1)),
        extra_time INTEGER NOT NULL,
        paper TEXT,
        marks TEXT,
        plan TEXT
    ) STRICT;
INSERT INTO "sessions" VALUES(1,'37161904b21c40f5a78afe4766c77f43',1,'7b20d60f0845',1772442000000,'2026-03-02T09:00:00.000+00:00','2026-03-02','banker-rule','c1826fe98277b659','adaptive',0,'standard','a0e572bad2801dc3','a0e572bad2801dc3',1,1,0,NULL,NULL,'{"drill":{"key":"banker-rule","deal":"adaptive","count":30,"skills":{"draw.banker":1.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60,"due_only":false,"attempts":null,"fatal":[],"gross":true,"far_out":10,"help":[],"targets":{}},"count":12}');
INSERT INTO "sessions" VALUES(2,'4460140e0ffb4841982be28ba0df6dfc',2,'7b20d60f0845',1772442017750,'2026-03-02T09:00:17.750+00:00','2026-03-02','payouts','d2a9eeb3156e2bab','adaptive',0,'ez','bd7602c6f4b52eba','bd7602c6f4b52eba',1,1,0,NULL,NULL,'{"drill":{"key":"payouts","deal":"adaptive","count":20,"skills":{"payout.main":1.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60,"due_only":false,"attempts":null,"fatal":[],"gross":true,"far_out":10,"help":[],"targets":{}},"count":4}');
INSERT INTO "sessions" VALUES(3,'750948d13f0a4c21918d7200eed7d1b1',1,'7b20d60f0845',1772528424250,'2026-03-03T09:00:24.250+00:00','2026-03-03','coup','cc82b89895e05a22','shoe',0,'standard','a0e572bad2801dc3','a0e572bad2801dc3',1,1,0,NULL,NULL,'{"drill":{"key":"coup","deal":"shoe","count":10,"skills":{},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60,"due_only":false,"attempts":null,"fatal":[],"gross":true,"far_out":10,"help":[],"targets":{}},"count":2}');
INSERT INTO "sessions" VALUES(4,'62a9ffa4b52b42b483f4c40d67f0b676',1,'7b20d60f0845',1772528445750,'2026-03-03T09:00:45.750+00:00','2026-03-03','table','0b29c00fc4db8e03','table',0,'standard','a0e572bad2801dc3','a0e572bad2801dc3',1,1,0,NULL,NULL,'{"drill":{"key":"table","deal":"table","count":null,"skills":{},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60.0,"due_only":false,"attempts":null,"fatal":[],"gross":true,"far_out":10,"help":[],"targets":{}},"count":1}');
INSERT INTO "sessions" VALUES(5,'3ff97d22b18042bdbd706889439bb7c3',3,'7b20d60f0845',1772528460750,'2026-03-03T09:01:00.750+00:00','2026-03-03','audition','f9310fe38ef62442','paper',1,'standard','a0e572bad2801dc3','a0e572bad2801dc3',1,0,0,'13fd48b54b24','{"total": {"accuracy": 90.0, "seconds": 3.0, "by_touch": 0.2}, "draw": {"accuracy": 100.0, "seconds": 3.0, "by_touch": 0.2}, "winner": {"accuracy": 100.0, "seconds": 4.0, "by_touch": 0.2}, "commission": {"accuracy": 80.0, "seconds": 8.0, "by_touch": 1.0}, "payout": {"accuracy": 90.0, "seconds": 8.0, "by_touch": 0.8}}','{"drill":{"key":"audition","deal":"paper","count":70,"skills":{"total":12.0,"draw":34.0,"winner":4.0,"commission":5.0,"payout.main":11.0,"payout.side":4.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":30.0,"marks":{"total":{"accuracy":90.0,"seconds":3.0},"draw":{"accuracy":100.0,"seconds":3.0},"winner":{"accuracy":100.0,"seconds":4.0},"commission":{"accuracy":80.0,"seconds":8.0},"payout":{"accuracy":90.0,"seconds":8.0}},"busy":60,"due_only":false,"attempts":null,"fatal":[],"gross":true,"far_out":10,"help":[],"targets":{}},"count":70}');
INSERT INTO "sessions" VALUES(6,'44fd7e990bd445caba5e912e11264570',3,'7b20d60f0845',1772528463750,'2026-03-03T09:01:03.750+00:00','2026-03-03','audition','f9310fe38ef62442','paper',1,'standard','a0e572bad2801dc3','a0e572bad2801dc3',1,1,25,'13fd48b54b24','{"total": {"accuracy": 90.0, "seconds": 3.75, "by_touch": 0.25}, "draw": {"accuracy": 100.0, "seconds": 3.75, "by_touch": 0.25}, "winner": {"accuracy": 100.0, "seconds": 5.0, "by_touch": 0.25}, "commission": {"accuracy": 80.0, "seconds": 10.0, "by_touch": 1.25}, "payout": {"accuracy": 90.0, "seconds": 10.0, "by_touch": 1.0}}','{"drill":{"key":"audition","deal":"paper","count":70,"skills":{"total":12.0,"draw":34.0,"winner":4.0,"commission":5.0,"payout.main":11.0,"payout.side":4.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":30.0,"marks":{"total":{"accuracy":90.0,"seconds":3.0},"draw":{"accuracy":100.0,"seconds":3.0},"winner":{"accuracy":100.0,"seconds":4.0},"commission":{"accuracy":80.0,"seconds":8.0},"payout":{"accuracy":90.0,"seconds":8.0}},"busy":60,"due_only":false,"attempts":null,"fatal":[],"gross":true,"far_out":10,"help":[],"targets":{}},"count":6}');
INSERT INTO "sessions" VALUES(7,'0ab99a64e5b54a20a07454be63ca6b54',1,'7b20d60f0845',1772528472750,'2026-03-03T09:01:12.750+00:00','2026-03-03','audition','f9310fe38ef62442','paper',1,'standard','a0e572bad2801dc3','a0e572bad2801dc3',2,1,0,'adabb01d6ed7','{"total": {"accuracy": 90.0, "seconds": 3.0, "by_touch": 0.2}, "draw": {"accuracy": 100.0, "seconds": 3.0, "by_touch": 0.2}, "winner": {"accuracy": 100.0, "seconds": 4.0, "by_touch": 0.2}, "commission": {"accuracy": 80.0, "seconds": 8.0, "by_touch": 1.0}, "payout": {"accuracy": 90.0, "seconds": 8.0, "by_touch": 0.8}}','{"drill":{"key":"audition","deal":"paper","count":70,"skills":{"total":12.0,"draw":34.0,"winner":4.0,"commission":5.0,"payout.main":11.0,"payout.side":4.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":30.0,"marks":{"total":{"accuracy":90.0,"seconds":3.0},"draw":{"accuracy":100.0,"seconds":3.0},"winner":{"accuracy":100.0,"seconds":4.0},"commission":{"accuracy":80.0,"seconds":8.0},"payout":{"accuracy":90.0,"seconds":8.0}},"busy":60,"due_only":false,"attempts":null,"fatal":[],"gross":true,"far_out":10,"help":[],"targets":{}},"count":6}');
INSERT INTO "sessions" VALUES(8,'7b39c4a5d5e34d51a1d33e3e9bfe8b98',1,'7b20d60f0845',1772528481500,'2026-03-03T09:01:21.500+00:00','2026-03-03','live-table','189fb1ebb0dbd900','live',0,'big-table','bda6f8ed3930732e','bda6f8ed3930732e',1,1,0,NULL,NULL,'{"drill":{"key":"live-table","deal":"live","count":null,"skills":{},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":45.0,"due_only":false,"attempts":null,"fatal":[],"gross":true,"far_out":10,"help":[],"targets":{}},"count":1}');
INSERT INTO "sessions" VALUES(9,'9bca3affd9514b6b9571cc2644d84075',1,'7b20d60f0845',1772528506750,'2026-03-03T09:01:46.750+00:00','2026-03-03','chips','654867f6178b983f','adaptive',0,'tiger','e301d811142e4f96','e301d811142e4f96',1,1,0,NULL,NULL,'{"drill":{"key":"chips","deal":"adaptive","count":16,"skills":{"stack":2.0,"chips":3.0,"buy-in":1.0,"colour-up":1.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60,"due_only":false,"attempts":null,"fatal":[],"gross":true,"far_out":10,"help":[],"targets":{}},"count":3}');
INSERT INTO "sessions" VALUES(10,'a6b2195b374647d4823df453554eac88',1,'7b20d60f0845',1772528511250,'2026-03-03T09:01:51.250+00:00','2026-03-03','calls','eabc51b4e2e9babb','adaptive',0,'tiger','e301d811142e4f96','e301d811142e4f96',1,1,0,NULL,NULL,'{"drill":{"key":"calls","deal":"adaptive","count":18,"skills":{"call":1.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60,"due_only":false,"attempts":null,"fatal":[],"gross":true,"far_out":10,"help":[],"targets":{}},"count":3}');
INSERT INTO "sessions" VALUES(11,'71ec7d9c078043dc8a08417a761861c6',1,'7b20d60f0845',1772528515750,'2026-03-03T09:01:55.750+00:00','2026-03-03','irregularities','e0942079ecbbe761','adaptive',0,'tiger','e301d811142e4f96','e301d811142e4f96',1,1,0,NULL,NULL,'{"drill":{"key":"irregularities","deal":"adaptive","count":20,"skills":{"remedy":1.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60,"due_only":false,"attempts":null,"fatal":[],"gross":true,"far_out":10,"help":[],"targets":{}},"count":3}');
INSERT INTO "sessions" VALUES(12,'9e68ed8f35174f17985a9cc4f975efbd',1,'7b20d60f0845',1772528520250,'2026-03-03T09:02:00.250+00:00','2026-03-03','audit','f9f0d8f2ad100db5','adaptive',0,'tiger','e301d811142e4f96','e301d811142e4f96',1,1,0,NULL,NULL,'{"drill":{"key":"audit","deal":"adaptive","count":20,"skills":{"audit":1.0},"stakes":{"least":1,"most":100000000000000,"step":null,"stacks":false},"house":"","seed":null,"time_limit":null,"marks":{},"busy":60,"due_only":false,"attempts":null,"fatal":[],"gross":true,"far_out":10,"help":[],"targets":{}},"count":3}');
CREATE TABLE supervised (
        session INTEGER PRIMARY KEY REFERENCES sessions,
        opening TEXT NOT NULL
    ) STRICT;
CREATE TABLE this_computer (
        id TEXT NOT NULL,
        last_trainee TEXT,
        facts_stamp INTEGER NOT NULL DEFAULT 0,
        is_one_trainees INTEGER NOT NULL DEFAULT 0  -- the file was written to be handed in
    ) STRICT;
INSERT INTO "this_computer" VALUES('7b20d60f0845','b229d24ce5f74d37',-8229633648357418388,0);
CREATE TABLE to_carry_over (
        trainee TEXT PRIMARY KEY NOT NULL,
        release TEXT NOT NULL,
        awaits TEXT
    ) STRICT;
CREATE TABLE trainees (
        row INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL
    ) STRICT;
INSERT INTO "trainees" VALUES(1,'b229d24ce5f74d37','Ana');
INSERT INTO "trainees" VALUES(2,'0ed7b6cd4d86468a','Ana');
INSERT INTO "trainees" VALUES(3,'a26da1302d4b46ef','李明');
CREATE TABLE versions (digest TEXT PRIMARY KEY NOT NULL, text TEXT NOT NULL) STRICT;
INSERT INTO "versions" VALUES('a0e572bad2801dc3','# The usual game. To describe your own table, copy this file, edit it and check it:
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
INSERT INTO "versions" VALUES('c1826fe98277b659','title = "Banker''s rule"
about = "Does Banker draw or stand? Every case, with the tricky ones first."

[skills]
"draw.banker" = 1
');
INSERT INTO "versions" VALUES('bd7602c6f4b52eba','# No commission. In its place, a Banker win with a three-card 7 is a push.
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
INSERT INTO "versions" VALUES('d2a9eeb3156e2bab','title = "Payouts"
about = "Pay, push or take a Player, Banker or Tie bet."
count = 20

[skills]
"payout.main" = 1
');
INSERT INTO "versions" VALUES('cc82b89895e05a22','title = "Whole coups"
about = "Deal from a shuffled shoe, and make every decision in order."
deal = "shoe"
count = 10   # coups
');
INSERT INTO "versions" VALUES('0b29c00fc4db8e03','title = "The table"
about = "Deal at a full table. It asks you about each step, in order."
deal = "table"
busy = 60   # percent of the seats
');
INSERT INTO "versions" VALUES('f9310fe38ef62442','# An exam, because it has a [pass] table. These marks are croupier''s own defaults, not a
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
');
INSERT INTO "versions" VALUES('bda6f8ed3930732e','# The big table: bettors hold the shoe in turn, and commission is marked and collected later.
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
');
INSERT INTO "versions" VALUES('189fb1ebb0dbd900','title = "The live table"
about = "Nobody tells you what to do next. Bets are chips, and things go wrong."
deal = "live"
busy = 45   # percent of the seats
');
INSERT INTO "versions" VALUES('e301d811142e4f96','# A high-stakes table in the Asian style: no commission, the Tiger bets and a differential.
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
');
INSERT INTO "versions" VALUES('654867f6178b983f','title = "Chips"
about = "Read a stack, pay a win in chips, and change cash and small chips."
count = 16

[skills]
stack = 2
chips = 3
buy-in = 1
colour-up = 1
');
INSERT INTO "versions" VALUES('eabc51b4e2e9babb','title = "Calls"
about = "Say the whole call for the cards on the table, in your house''s words."
count = 18

[skills]
call = 1
');
INSERT INTO "versions" VALUES('e0942079ecbbe761','title = "Irregularities"
about = "Notice when something is wrong, call the supervisor, and know the ruling."
count = 20

[skills]
remedy = 1
');
INSERT INTO "versions" VALUES('f9f0d8f2ad100db5','title = "Spot the error"
about = "Check another dealer''s coup. Is it all right, or what is wrong?"
count = 20

[skills]
audit = 1
');
INSERT INTO "versions" VALUES('f5682c5eb63f6017','{"course":["course","dealer",true,"# The built-in course. Its figures are croupier''s own defaults, not a published standard:\n# copy this file and set your school''s.\ntitle = \"Baccarat dealer\"\nabout = \"From card values to the live table, and then the auditions.\"\n# house = \"standard\"   # without this, each trainee learns the house that they choose\n\n# Each step is a drill. One that a house has no use for is left out there.\n# test_out: the questions, or coups, in the short test that passes the step at once.\n# clean, of: so many coups with no mistake, of the last so many.\n# seconds: the usual time to reach. Without it, a little under the exams'' marks.\nsteps = [\n  { drill = \"totals\", test_out = 15 },\n  { drill = \"player-rule\", test_out = 12 },\n  { drill = \"banker-rule\", test_out = 30 },\n  { drill = \"commission\", test_out = 8 },\n  { drill = \"payouts\", test_out = 14 },\n  { drill = \"side-bets\", test_out = 20 },\n  { drill = \"chips\", test_out = 14 },\n  { drill = \"calls\", test_out = 10 },\n  { drill = \"coup\", test_out = 5, clean = 18, of = 20 },\n  { drill = \"table\", test_out = 3, clean = 8, of = 10 },\n  { drill = \"irregularities\", test_out = 16 },\n  { drill = \"live-table\", test_out = 4, clean = 8, of = 10 },\n]\n\n# Each exam must be passed whole, on a paper that is new to the trainee.\nexams = [\"audition\", \"live-audition\"]\npractical = []   # what the instructor marks, such as [\"Shuffle\", \"Cutting chips\"]\nminutes_a_day = 20\n\n[accuracy]      # of the latest answers\nanswers = 500\ngain = 98       # percent right, to become ready\nkeep = 96       # and to stay ready\n"],"house":["house","tiger",true,"# A high-stakes table in the Asian style: no commission, the Tiger bets and a differential.\n# `croupier houses standard` shows every key with its default.\n\nname = \"Tiger\"\ncurrency = \"HK$\"\nunit = 50\nminimum = 500\nmaximum = 200000\n\n[chips]\ngreen = 50\nblack = 100\npurple = 500\nyellow = 1000\nred = 5000\nblue = 10000\norange = 50000\nwhite = 100000\n\n[table]\ndifferential = 300000         # the widest gap between all Player stakes and all Banker stakes\nover_maximum = \"to-maximum\"   # of a larger bet, only the maximum is paid or taken\n\n[shoe]\nburn = \"decks\"                # one card for each deck\n\n[bets.player]\nstep = 100\nexcludes = [\"banker\"]         # one seat may not back both hands\npays = [\n  { winner = \"player\", odds = \"1:1\" },\n  { winner = \"tie\", odds = \"push\" },\n]\n\n[bets.banker]\nstep = 100                    # so that half of any stake can be paid in chips\npays = [\n  { winner = \"banker\", total = 6, odds = \"1:2\" },\n  { winner = \"banker\", odds = \"1:1\" },\n  { winner = \"tie\", odds = \"push\" },\n]\n\n[bets.tie]\nminimum = 100\nmaximum = 25000\nstep = 100\npays = [{ winner = \"tie\", odds = \"8:1\" }]\n\n[bets.tiger]\nminimum = 100\nmaximum = 10000\nstep = 100\npays = [\n  { winner = \"banker\", total = 6, cards = 2, odds = \"12:1\" },\n  { winner = \"banker\", total = 6, cards = 3, odds = \"20:1\" },\n]\n\n[bets.small-tiger]\nminimum = 100\nmaximum = 10000\nstep = 100\npays = [{ winner = \"banker\", total = 6, cards = 2, odds = \"22:1\" }]\n\n[bets.big-tiger]\nminimum = 100\nmaximum = 10000\nstep = 100\npays = [{ winner = \"banker\", total = 6, cards = 3, odds = \"50:1\" }]\n\n[bets.tiger-tie]\nminimum = 100\nmaximum = 10000\nstep = 100\npays = [{ winner = \"tie\", total = 6, odds = \"35:1\" }]\n\n[bets.tiger-pair]\nminimum = 100\nmaximum = 10000\nstep = 100\npays = [\n  { pair = \"twin\", odds = \"100:1\" },   # both hands start with a pair, of the same rank\n  { pair = \"both\", odds = \"20:1\" },\n  { pair = \"either\", odds = \"4:1\" },\n]\n"],"named":[["audition",["drill","audition",true,"# An exam, because it has a [pass] table. These marks are croupier''s own defaults, not a\n# published standard: copy this file and set your school''s.\ntitle = \"Audition\"\nabout = \"Totals, draws, results and money. Every tricky draw is asked.\"\ncount = 70\ntime_limit = 30   # seconds for each question\n\n# Shares of the questions. The draws need 23 of them to cover the tricky cases.\n[skills]\ntotal = 12\ndraw = 34\nwinner = 4\ncommission = 5\n\"payout.main\" = 11\n\"payout.side\" = 4   # in a house that has side bets\n\n[pass]   # percent right, and median seconds\ntotal = { accuracy = 90, seconds = 3 }\ndraw = { accuracy = 100, seconds = 3 }\nwinner = { accuracy = 100, seconds = 4 }\ncommission = { accuracy = 80, seconds = 8 }\npayout = { accuracy = 90, seconds = 8 }\n"]],["live-audition",["drill","live-audition",true,"# An exam at the live table. These marks are croupier''s own defaults, not a published standard.\ntitle = \"Live audition\"\nabout = \"Six coups at the live table. Some things will go wrong.\"\ndeal = \"live\"\ncount = 6   # coups\nbusy = 45\ntime_limit = 60   # seconds for each step\nfar_out = 10   # percent by which an amount may be wrong; more is a gross error, and one fails it\n# So does one miss of these, even a \"don''t know\".\nfatal = [\"action.take-first\", \"action.late-bet\", \"action.exposed-card\"]\n\n[pass]   # percent right, and median seconds; a step that the house does not have is not asked\naction = { accuracy = 95, seconds = 5 }\ncall = { accuracy = 85, seconds = 10 }\nchips = { accuracy = 80, seconds = 15 }\ncommission = { accuracy = 75, seconds = 10 }\nremedy = { accuracy = 100 }\n"]],["totals",["drill","totals",true,"title = \"Card values and totals\"\nabout = \"Call a hand''s total: two or three cards, with tens, picture cards and big sums.\"\n\n[skills]\ntotal = 1\n"]],["player-rule",["drill","player-rule",true,"title = \"Player''s rule\"\nabout = \"Does Player draw or stand? Watch for a natural on either side.\"\n\n[skills]\n\"draw.player\" = 1\n"]],["banker-rule",["drill","banker-rule",true,"title = \"Banker''s rule\"\nabout = \"Does Banker draw or stand? Every case, with the tricky ones first.\"\n\n[skills]\n\"draw.banker\" = 1\n"]],["commission",["drill","commission",true,"title = \"Commission\"\nabout = \"Work out the commission on a win, from easy stakes to hard ones.\"\ncount = 20\n\n[skills]\ncommission = 1\n"]],["payouts",["drill","payouts",true,"title = \"Payouts\"\nabout = \"Pay, push or take a Player, Banker or Tie bet.\"\ncount = 20\n\n[skills]\n\"payout.main\" = 1\n"]],["side-bets",["drill","side-bets",true,"title = \"Side bets\"\nabout = \"Every way that a side bet wins, and the hands that nearly win.\"\ncount = 20\n\n[skills]\n\"payout.side\" = 1\n"]],["chips",["drill","chips",true,"title = \"Chips\"\nabout = \"Read a stack, pay a win in chips, and change cash and small chips.\"\ncount = 16\n\n[skills]\nstack = 2\nchips = 3\nbuy-in = 1\ncolour-up = 1\n"]],["calls",["drill","calls",true,"title = \"Calls\"\nabout = \"Say the whole call for the cards on the table, in your house''s words.\"\ncount = 18\n\n[skills]\ncall = 1\n"]],["coup",["drill","coup",true,"title = \"Whole coups\"\nabout = \"Deal from a shuffled shoe, and make every decision in order.\"\ndeal = \"shoe\"\ncount = 10   # coups\n"]],["table",["drill","table",true,"title = \"The table\"\nabout = \"Deal at a full table. It asks you about each step, in order.\"\ndeal = \"table\"\nbusy = 60   # percent of the seats\n"]],["irregularities",["drill","irregularities",true,"title = \"Irregularities\"\nabout = \"Notice when something is wrong, call the supervisor, and know the ruling.\"\ncount = 20\n\n[skills]\nremedy = 1\n"]],["live-table",["drill","live-table",true,"title = \"The live table\"\nabout = \"Nobody tells you what to do next. Bets are chips, and things go wrong.\"\ndeal = \"live\"\nbusy = 45   # percent of the seats\n"]]]}');
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX sessions_by_house ON sessions (trainee, house, counts_in, position);
CREATE UNIQUE INDEX answers_by_session ON answers (session, number);
CREATE INDEX answers_by_skill ON answers (trainee, skill, position, session);
CREATE INDEX supervised_by_opening ON supervised (opening);
CREATE VIEW answer_log AS
    SELECT
        s.id || '-' || a.number AS id, s.id AS session, t.name AS trainee, s.drill, s.deal, s.exam,
        s.house, a.asked_at, a.kind, a.skill, a.side, a.player_cards, a.banker_cards, a.bet,
        iif(a.stake IS NULL, NULL, printf('%d.%02d', a.stake / 100, a.stake % 100)) AS stake,
        a.expected, a.given, a.correct, a.response_ms, a.timed
    FROM answers AS a
    JOIN sessions AS s ON s.row = a.session
    JOIN trainees AS t ON t.row = s.trainee;
CREATE TRIGGER after_facts_insert AFTER INSERT ON facts
            BEGIN UPDATE this_computer SET facts_stamp = random(); END;
CREATE TRIGGER after_facts_update AFTER UPDATE ON facts
            BEGIN UPDATE this_computer SET facts_stamp = random(); END;
CREATE TRIGGER after_facts_delete AFTER DELETE ON facts
            BEGIN UPDATE this_computer SET facts_stamp = random(); END;
COMMIT;
