//! One suite, run on each transport against the real agent, and the faults that only a fake has.

mod common;
mod faulty;
mod table;

use serde_json::json;

use crate::recall;
use crate::support::*;

pub const TRANSPORTS: [&str; 4] = ["gateway", "runs", "sessions", "completions"];

macro_rules! on_every_transport {
    ($($module:ident::$test:ident),* $(,)?) => {
        on_every_transport!(@each [gateway runs sessions completions] [$($module::$test),*]);
    };
    (@each [$($transport:ident)*] $tests:tt) => { $(on_every_transport!(@one $transport $tests);)* };
    (@one $transport:ident [$($module:ident::$test:ident),*]) => {
        mod $transport {
            $(
                #[tokio::test]
                async fn $test() {
                    let name = stringify!($transport);
                    super::$module::$test(crate::support::Server::via(name).await, name).await;
                }
            )*
        }
    };
}

on_every_transport!(
    common::a_turn_streams_its_tools_and_the_next_one_knows_them,
    common::going_back_changes_what_the_model_sees,
    common::a_failure_of_the_model_is_one,
    common::attachments_reach_the_model,
    common::a_skill_reaches_the_model,
    common::side_work_stays_out_of_the_chat,
    recall::recalled_context_reaches_the_model_and_not_the_chat,
    table::the_report_agrees,
    table::approvals,
    table::questions,
    table::stopping,
    table::steering,
    table::live_reasoning,
    table::workspace,
    table::models_and_effort,
    table::titles_and_context,
    table::compression,
    table::goals,
    table::subagents,
    table::restarts,
);

#[tokio::test]
async fn the_model_knows_the_whole_chat_after_any_change_of_transport() {
    // Every ordered pair of transports follows one another once.
    let tour = [0, 1, 0, 2, 0, 3, 1, 2, 1, 3, 2, 3, 0].map(|index| TRANSPORTS[index]);
    let mut server = Server::via(tour[0]).await;
    let (session, mut said) = (server.new_session().await, Vec::new());
    for transport in tour {
        server.change_transport(transport).await;
        let word = unique();
        let turn = server
            .send_in(
                &session,
                &format!("{}\n@say ok", terminal(&format!("echo {word} | tr u X"))),
            )
            .await;
        assert_eq!(
            server.events(&turn).await.until("done").await["usage"]["transport"],
            json!(transport)
        );
        let given = Agent::shared().last_request(&word).await;
        said.push(word.replace('u', "X"));
        for output in &said {
            assert_eq!(
                given.matches(output).count(),
                1,
                "{output} on {transport}: {given}"
            );
        }
    }
    assert_eq!(server.transcript(&session).await.len(), tour.len() * 4);
    let deleted = server
        .post("/api/session/delete", json!({ "session_id": session }))
        .await;
    assert_eq!(deleted["state_db_cleanup_failed"], false);
    let store = rusqlite::Connection::open(Agent::shared().home.join("state.db")).unwrap();
    let sql = "SELECT count(*) FROM messages WHERE instr(content, ?)";
    assert_eq!(
        store.query_row(sql, [&said[0]], |row| row.get::<_, u32>(0)),
        Ok(0)
    );
}
