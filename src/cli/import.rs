//! Importing the Python WebUI's data: by hand, and when the server starts on its folder.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::chat::Chat;
use crate::config::Config;
use crate::customize::extensions::Extensions;
use crate::import::{Import, Report};
use crate::model::ImportProgress;
use crate::model::text::counted;
use crate::store::{self, Store};

const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);

pub async fn run(config: &Config, folder: &Path, is_dry_run: bool) -> Result<()> {
    let has_nothing = || {
        format!(
            "{} is not a state folder of the Python WebUI: it has no sessions/ and no settings.json",
            folder.display()
        )
    };
    anyhow::ensure!(Import::finds_something_in(folder), has_nothing());
    // A dry run is a real one, on a copy of the database.
    let scratch = is_dry_run.then(tempfile::tempdir).transpose()?;
    if let Some(scratch) = scratch
        .as_ref()
        .filter(|_| config.state_dir.join(store::FILE_NAME).exists())
    {
        store::copy_database(&config.state_dir, scratch.path())?;
    }
    let store = Store::open_beside_server(
        scratch
            .as_ref()
            .map_or(&config.state_dir, |scratch| scratch.path()),
    )
    .await?;
    let mut import = Import::of(folder, store, config).with_context(has_nothing)?;
    if is_dry_run {
        import = import.without_files();
    }
    import.settings().await?;
    adopt_extensions(config, folder, is_dry_run, &mut import.report).await?;
    let result = import
        .chats(now_and_then(|progress| {
            tell!("{} of {} chats…", progress.done, progress.total)
        }))
        .await;
    import
        .report
        .notes
        .iter()
        .for_each(|note| tell!("warning: {note}"));
    result.context("The import stopped. Run it again to go on from there")?;
    match is_dry_run {
        true => println!(
            "Would import {}. Nothing was changed.",
            summary(&Report {
                lost_files: 0,
                ..import.report
            })
        ),
        false => println!("Imported {}.", summary(&import.report)),
    }
    Ok(())
}

/// In the server's own state folder they are in place already.
async fn adopt_extensions(
    config: &Config,
    folder: &Path,
    is_dry_run: bool,
    report: &mut Report,
) -> Result<()> {
    let extensions = Extensions::new(config);
    for id in extensions.adoptable(folder.to_owned()).await? {
        let adopted = match is_dry_run {
            true => Ok(()),
            false => extensions.adopt(folder.to_owned(), id.clone()).await,
        };
        match adopted {
            Ok(()) => report.items += 1,
            Err(error) => report
                .notes
                .push(format!("The extension {id} was skipped: {error:#}")),
        }
    }
    Ok(())
}

/// The rest of an import, while the server runs.
pub async fn finish(mut import: Import, chat: Chat) {
    let mut log = now_and_then(|progress| {
        tracing::info!("imported {} of {} chats", progress.done, progress.total)
    });
    let result = import.chats(|progress| {
        log(progress);
        chat.note_import(Some(progress));
    });
    let result = result.await;
    log_notes(&mut import);
    match result {
        Ok(()) => tracing::info!(
            "imported {}, and left the old files as they were",
            summary(&import.report)
        ),
        Err(error) => {
            tracing::error!("the import stopped, and goes on at the next start: {error:#}")
        }
    }
    chat.note_import(None);
}

pub fn log_notes(import: &mut Import) {
    import
        .report
        .notes
        .drain(..)
        .for_each(|note| tracing::warn!("{note}"));
}

fn now_and_then(tell: impl Fn(ImportProgress)) -> impl FnMut(ImportProgress) {
    let mut told_at = Instant::now();
    move |progress| {
        if told_at.elapsed() > PROGRESS_INTERVAL {
            told_at = Instant::now();
            tell(progress);
        }
    }
}

fn summary(report: &Report) -> String {
    let mut text = format!(
        "{} with {}, and {}",
        counted(report.chats, "chat"),
        counted(report.messages, "message"),
        counted(report.items, "other item")
    );
    if report.passed_over > 0 {
        text += &format!(
            "; passed over {} already here or deleted",
            counted(report.passed_over, "chat")
        );
    }
    if report.lost_files > 0 {
        text += &format!(
            "; did not find {}",
            counted(report.lost_files, "attached file")
        );
    }
    text
}
