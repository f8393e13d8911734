-- The rows that a server with format 3 stored for one turn and a branch. WORKSPACE stands for the chat's folder.
PRAGMA foreign_keys = OFF;
PRAGMA user_version = 3;
INSERT INTO "agent_copies" VALUES('f856dd73efa2','f856dd73efa2','runs','{"unstored":0}',1.79837716900472831729e+09,4,4);
INSERT INTO "journal" VALUES('b1f46615dccf88fee61a073af379dddb',1,'{"tool_started":{"id":"call_4e10ef95","name":"terminal","arguments":"{\"command\":\"echo 東京\"}"}}');
INSERT INTO "journal" VALUES('b1f46615dccf88fee61a073af379dddb',2,'{"tool_finished":[{"id":"call_4e10ef95","name":"terminal","arguments":"{\"command\":\"echo 東京\"}"},{"output":"{\"output\": \"東京\", \"exit_code\": 0, \"error\": null}","failed":false,"seconds":0.088}]}');
INSERT INTO "journal" VALUES('b1f46615dccf88fee61a073af379dddb',3,'{"text":"\n\nIt "}');
INSERT INTO "journal" VALUES('b1f46615dccf88fee61a073af379dddb',4,'{"text":"printed "}');
INSERT INTO "journal" VALUES('b1f46615dccf88fee61a073af379dddb',5,'{"text":"東京."}');
INSERT INTO "journal" VALUES('b1f46615dccf88fee61a073af379dddb',6,'{"ended":{"outcome":"completed","seconds":6.877181529998779,"usage":{"input_tokens":4386,"output_tokens":14,"model":"scripted","cost":null,"context":null},"timing":{"transport":"runs","first_event":6.655122518539429,"first_token":6.841235160827637,"in_tools":0.088}}}');
INSERT INTO "messages" VALUES(1,'f856dd73efa2',0,'user',1.79837716896102833745e+09,'{}','@tool terminal {"command":"echo 東京"}
@say It printed 東京.');
INSERT INTO "messages" VALUES(2,'f856dd73efa2',1,'assistant',1.79837717583993339544e+09,'{"calls":[{"id":"call_4e10ef95","name":"terminal","arguments":"{\"command\":\"echo 東京\"}"}]}','');
INSERT INTO "messages" VALUES(3,'f856dd73efa2',2,'tool',1.79837717583993339544e+09,'{"answers":{"call_id":"call_4e10ef95","name":"terminal","failed":false,"seconds":0.088}}','{"output": "東京", "exit_code": 0, "error": null}');
INSERT INTO "messages" VALUES(4,'f856dd73efa2',3,'assistant',1.79837717583993339544e+09,'{"ending":{"outcome":"completed","seconds":6.877181529998779,"usage":{"input_tokens":4386,"output_tokens":14,"model":"scripted","cost":null,"context":null},"timing":{"transport":"runs","first_event":6.655122518539429,"first_token":6.841235160827637,"in_tools":0.088}}}','It printed 東京.');
INSERT INTO "messages" VALUES(5,'c1cdd0df9995',0,'user',1.79837716896102833745e+09,'{}','@tool terminal {"command":"echo 東京"}
@say It printed 東京.');
INSERT INTO "messages" VALUES(6,'c1cdd0df9995',1,'assistant',1.79837717583993339544e+09,'{"calls":[{"id":"call_4e10ef95","name":"terminal","arguments":"{\"command\":\"echo 東京\"}"}]}','');
INSERT INTO "messages" VALUES(7,'c1cdd0df9995',2,'tool',1.79837717583993339544e+09,'{"answers":{"call_id":"call_4e10ef95","name":"terminal","failed":false,"seconds":0.088}}','{"output": "東京", "exit_code": 0, "error": null}');
INSERT INTO "messages" VALUES(8,'c1cdd0df9995',3,'assistant',1.79837717583993339544e+09,'{"ending":{"outcome":"completed","seconds":6.877181529998779,"usage":{"input_tokens":4386,"output_tokens":14,"model":"scripted","cost":null,"context":null},"timing":{"transport":"runs","first_event":6.655122518539429,"first_token":6.841235160827637,"in_tools":0.088}}}','It printed 東京.');
INSERT INTO "server_values" VALUES('dashboard_url','');
INSERT INTO "server_values" VALUES('hides_reasoning','1');
INSERT INTO "server_values" VALUES('last_configured_password','');
INSERT INTO "sessions" VALUES('f856dd73efa2',NULL,NULL,NULL,0,'From format 3',1,0,'WORKSPACE',NULL,NULL,NULL,1.79837716893059396745e+09,1.79837717585729646679e+09,1.79837717583993339544e+09,4,1,4386,14,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "sessions" VALUES('c1cdd0df9995','f856dd73efa2',NULL,NULL,0,'From format 3 (fork)',0,0,'WORKSPACE',NULL,NULL,NULL,1.79837717587916874886e+09,1.79837717587966465946e+09,1.79837717587916874886e+09,4,1,0,0,NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "turns" VALUES('b1f46615dccf88fee61a073af379dddb','f856dd73efa2',NULL,0,1.79837716896102833745e+09,1.79837717584107780453e+09,'{"transport":"runs","position":{"copy_id":"f856dd73efa2","after_row":0,"totals":{"input_tokens":0,"output_tokens":0,"cost":0.0},"unstored":0,"model":null,"is_confirmed":true,"run_id":"run_350e56291940407c88ebc98af116a5b3"}}',0,0);
