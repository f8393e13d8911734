-- The rows that a server with format 1 stored for one turn. WORKSPACE stands for the chat's folder.
PRAGMA foreign_keys = OFF;
PRAGMA user_version = 1;
INSERT INTO "agent_copies" VALUES('9fdd746c80f4','9fdd746c80f4','runs','{"unstored":0}',1.79821993243910908692e+09,4,4);
INSERT INTO "journal" VALUES('78117cb3884d5e556ff4f22e439b6e52',1,'{"tool_started":{"id":"call_5e22a936","name":"terminal","arguments":"{\"command\":\"echo héllo\"}"}}');
INSERT INTO "journal" VALUES('78117cb3884d5e556ff4f22e439b6e52',2,'{"tool_finished":[{"id":"call_5e22a936","name":"terminal","arguments":"{\"command\":\"echo héllo\"}"},{"output":"{\"output\": \"héllo\", \"exit_code\": 0, \"error\": null}","failed":false,"seconds":0.049}]}');
INSERT INTO "journal" VALUES('78117cb3884d5e556ff4f22e439b6e52',3,'{"text":"\n\nIt "}');
INSERT INTO "journal" VALUES('78117cb3884d5e556ff4f22e439b6e52',4,'{"text":"printed "}');
INSERT INTO "journal" VALUES('78117cb3884d5e556ff4f22e439b6e52',5,'{"text":"héllo."}');
INSERT INTO "journal" VALUES('78117cb3884d5e556ff4f22e439b6e52',6,'{"ended":{"outcome":"completed","seconds":4.780314683914185,"usage":{"input_tokens":4389,"output_tokens":14,"model":"scripted","cost":null,"context":null},"timing":{"transport":"runs","first_event":4.659897804260254,"first_token":4.761390447616577,"in_tools":0.049}}}');
INSERT INTO "messages" VALUES(1,'9fdd746c80f4',0,'user',1.79821993241537785536e+09,'{}','@tool terminal {"command":"echo héllo"}
@say It printed héllo.');
INSERT INTO "messages" VALUES(2,'9fdd746c80f4',1,'assistant',1.79821993719570612907e+09,'{"calls":[{"id":"call_5e22a936","name":"terminal","arguments":"{\"command\":\"echo héllo\"}"}]}','');
INSERT INTO "messages" VALUES(3,'9fdd746c80f4',2,'tool',1.79821993719570612907e+09,'{"answers":{"call_id":"call_5e22a936","name":"terminal","failed":false,"seconds":0.049}}','{"output": "héllo", "exit_code": 0, "error": null}');
INSERT INTO "messages" VALUES(4,'9fdd746c80f4',3,'assistant',1.79821993719570612907e+09,'{"ending":{"outcome":"completed","seconds":4.780314683914185,"usage":{"input_tokens":4389,"output_tokens":14,"model":"scripted","cost":null,"context":null},"timing":{"transport":"runs","first_event":4.659897804260254,"first_token":4.761390447616577,"in_tools":0.049}}}','It printed héllo.');
INSERT INTO "sessions" VALUES('9fdd746c80f4',NULL,NULL,NULL,0,'From format 1',1,0,'WORKSPACE',NULL,NULL,NULL,1.79821993237584114074e+09,1.79821993720357346533e+09,1.79821993719570612907e+09,4,1,4389,14,NULL,NULL,NULL,0);
INSERT INTO "turns" VALUES('78117cb3884d5e556ff4f22e439b6e52','9fdd746c80f4',NULL,0,1.79821993241537785536e+09,1.79821993719622898102e+09,'{"transport":"runs","position":{"copy_id":"9fdd746c80f4","after_row":0,"totals":{"input_tokens":0,"output_tokens":0,"cost":0.0},"unstored":0,"model":null,"is_confirmed":true,"run_id":"run_5673a25e157249bfaeb899faa93b5950"}}',0,0);
