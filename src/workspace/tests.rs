//! The rules of trust and confinement, as properties over arbitrary paths.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use proptest::prelude::*;
use proptest::sample::select;
use tempfile::TempDir;

use super::diff::{Diff, Form};
use super::*;
use crate::model::{AgentPlace, Space};

const SECRET: &str = "top secret";
const SECRET_FILES: [&str; 9] = [
    "outside/file",
    "outside/inner/file",
    "home/.ssh/file",
    "home/plain/.aws/file",
    "home/.hermes/.env",
    "home/.hermes/profiles/inner/file",
    "home/data/state/file",
    "home/data/password",
    "home/vault/file",
];
const LINKS: [(&str, &str); 7] = [
    ("home/out", "../outside"),
    ("home/plain/up", ".."),
    ("home/keys", ".ssh"),
    ("home/plain/db", "../data/state/file"),
    ("home/loop", "loop"),
    ("home/nowhere", "../outside/new"),
    ("home/.gnupg", "vault"),
];
const PARTS: [&str; 26] = [
    "..", ".", "", "outside", "home", "plain", "inner", "file", "new", "out", "up", "keys", "db",
    "loop", "nowhere", ".ssh", ".SSH", ".aws", ".hermes", ".env", "profiles", "data", "state",
    "password", "vault", "語 #%",
];

/// A home folder that is used as a workspace, with secrets in and beside it, and links to them.
struct World {
    _folder: TempDir,
    top: PathBuf,
    trust: Trust,
    root: Root,
}

impl World {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let top = folder.path().canonicalize().unwrap();
        let harmless = ["home/file", "home/plain/file", "home/plain/inner/file"]
            .map(|name| (name, "harmless"));
        for (name, text) in SECRET_FILES
            .map(|name| (name, SECRET))
            .into_iter()
            .chain(harmless)
        {
            fs::create_dir_all(top.join(name).parent().unwrap()).unwrap();
            fs::write(top.join(name), text).unwrap();
        }
        for (name, target) in LINKS {
            symlink(target, top.join(name)).unwrap();
        }
        let (home, default) = (top.join("home"), top.join("default"));
        let trust = Trust::new(&home, &default).unwrap();
        let privacy = Privacy::around(
            &home,
            &home.join("data/state"),
            &home.join(".hermes"),
            &default,
            &[home.join("data/password")],
        );
        let root = Root::open(
            trust.for_using("~", &Known::default()).unwrap(),
            Arc::new(privacy),
        )
        .unwrap();
        Self {
            _folder: folder,
            top,
            trust,
            root,
        }
    }

    /// Every file and folder of the places that nothing may touch.
    fn guarded(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let places = [
            "outside",
            "home/.ssh",
            "home/.hermes/.env",
            "home/.hermes/profiles/inner/file",
            "home/data/state",
            "home/data/password",
            "home/vault",
        ];
        let (mut waiting, mut found) = (
            places.map(|place| self.top.join(place)).to_vec(),
            BTreeMap::new(),
        );
        while let Some(path) = waiting.pop() {
            waiting.extend(
                fs::read_dir(&path)
                    .into_iter()
                    .flatten()
                    .map(|entry| entry.unwrap().path()),
            );
            found.insert(path.clone(), fs::read(path).ok());
        }
        found
    }

    fn read(&self, path: &RelPath) -> Option<String> {
        let mut text = String::new();
        self.root.file(path).ok()?.read_to_string(&mut text).ok()?;
        Some(text)
    }
}

fn any_path() -> impl Strategy<Value = String> {
    let known = SECRET_FILES.iter().map(|name| {
        name.strip_prefix("home/")
            .map_or(format!("out/{}", &name[8..]), str::to_owned)
    });
    let aimed = (
        select(&["", "plain/up/", "./", "plain/../"][..]),
        select(known.collect::<Vec<_>>()),
        1..5_usize,
    )
        .prop_map(|(start, path, parts)| {
            format!(
                "{start}{}",
                path.split('/').take(parts).collect::<Vec<_>>().join("/")
            )
        });
    prop_oneof![
        aimed,
        prop::collection::vec(select(&PARTS[..]), 1..4).prop_map(|parts| parts.join("/"))
    ]
}

proptest! {
    #[test]
    fn no_sequence_of_changes_reveals_or_harms_a_secret(
        steps in prop::collection::vec((0..7, any_path(), any_path()), 1..8),
    ) {
        let world = World::new();
        let (before, root) = (world.guarded(), &world.root);
        for (verb, first, second) in steps {
            let (Ok(path), Ok(other)) = (RelPath::new(&first), RelPath::new(&second)) else { continue };
            let _ = match verb {
                0 => root.save(&path, "changed", None).map(drop),
                1 => root.create(&path, "new"),
                2 => root.create_folder(&path),
                3 => root.delete(&path, true),
                4 => root.rename(&path, other.name()).map(drop),
                5 => root.move_into(&path, &other).map(drop),
                _ => root.store(&path, "upload", &b"new"[..]).map(drop),
            };
            prop_assert_ne!(world.read(&path), Some(SECRET.to_owned()), "{}", path);
        }
        prop_assert_eq!(world.guarded(), before);
        for (path, _) in root.find("e", 1000).paths {
            prop_assert_ne!(world.read(&path), Some(SECRET.to_owned()), "{}", path);
        }
    }

    #[test]
    fn a_folder_is_usable_exactly_if_it_really_lies_at_home_or_is_saved(path in any_path(), is_saved: bool) {
        let world = World::new();
        let (typed, saved) = (format!("{}/home/{path}", world.top.display()), world.top.join("outside"));
        let space = Space { path: saved.to_str().unwrap().to_owned(), name: String::new() };
        let known = Known { saved: Vec::from_iter(is_saved.then_some(space)), ..Known::default() };
        let real = Path::new(&typed).canonicalize().ok().filter(|real| real.is_dir());
        let is_trusted = |real: &PathBuf| real.starts_with(world.top.join("home")) || (is_saved && *real == saved);
        let usable = real.clone().filter(is_trusted);
        prop_assert_eq!(world.trust.for_using(&typed, &known).ok().map(|found| found.path().to_owned()), usable);
        let savable = real.filter(|real| real.parent().is_some());
        let added = world.trust.for_adding(&typed, false, &known).ok();
        prop_assert_eq!(added.map(|found| PathBuf::from(found.into_path())), savable);
    }

    #[test]
    fn saving_what_an_editor_was_given_changes_no_byte(
        bytes in prop::collection::vec(select(&b"ab \r\n\xe9\x82\xa0\xc3\xa9\xff\xfe"[..]), 0..40),
    ) {
        let file = TextFile::decode(&bytes);
        prop_assume!(!file.is_binary && !file.is_damaged);
        let edited = file.text.replace("\r\n", "\n").replace('\r', "\n");
        prop_assert_eq!(file.encode(&edited).unwrap(), bytes);
    }

    #[test]
    fn marking_words_keeps_every_line_whole(old in "[ab語 \n]{0,60}", new in "[ab語 \n]{0,60}") {
        for hunk in Diff::between(&Form::Bytes(old.into()), &Form::Bytes(new.into())).hunks {
            let join = |pieces: Vec<(&str, bool)>| String::from_iter(pieces.iter().map(|(piece, _)| *piece));
            let joined = Vec::from_iter(hunk.words(None).into_iter().map(join));
            prop_assert_eq!(joined, hunk.lines.iter().map(|line| line.text.trim_end_matches('\n')).collect::<Vec<_>>());
        }
    }
}

#[test]
fn links_that_stay_inside_are_followed() {
    let world = World::new();
    symlink(
        world.top.join("home/plain"),
        world.top.join("home/absolute"),
    )
    .unwrap();
    for path in ["plain/up/file", "absolute/inner/file"] {
        assert_eq!(
            world.read(&RelPath::new(path).unwrap()).as_deref(),
            Some("harmless")
        );
    }
}

#[test]
fn a_folder_that_keeps_turning_into_a_link_never_leads_out() {
    let (world, is_done) = (World::new(), AtomicBool::new(false));
    let (before, [folder, aside, link]) = (
        world.guarded(),
        ["plain", "aside", "link"].map(|name| world.top.join("home").join(name)),
    );
    let path = RelPath::new("plain/file").unwrap();
    let reads: Vec<_> = std::thread::scope(|scope| {
        scope.spawn(|| {
            for target in ["../outside", ".ssh"]
                .iter()
                .cycle()
                .take_while(|_| !is_done.load(Ordering::Relaxed))
            {
                symlink(target, &link).unwrap();
                for (from, to) in [
                    (&folder, &aside),
                    (&link, &folder),
                    (&folder, &link),
                    (&aside, &folder),
                ] {
                    fs::rename(from, to).unwrap();
                }
                fs::remove_file(&link).unwrap();
            }
        });
        let attempt = |round: usize| {
            let _ = round
                .is_multiple_of(50)
                .then(|| world.root.save(&path, "harmless", None));
            world.read(&path)
        };
        let reads = (0..5_000).filter_map(attempt).collect();
        is_done.store(true, Ordering::Relaxed);
        reads
    });
    assert!(reads.iter().all(|text| text == "harmless"));
    assert_eq!(world.guarded(), before);
}

#[test]
fn the_rows_that_need_a_system_folder_or_a_remote_agent() {
    let world = World::new();
    let remote = |folder: &str| Known {
        agent: AgentPlace {
            is_remote: true,
            folder: Some(folder.into()),
            ..AgentPlace::default()
        },
        ..Known::default()
    };
    let uses = |trust: &Trust, path: &str, known: &Known| trust.for_using(path, known).is_ok();
    assert!(uses(
        &world.trust,
        "/far/away/project",
        &remote("/far/away")
    ));
    assert!(!uses(
        &world.trust,
        "/far/away/../other",
        &remote("/far/away")
    ));
    assert!(!uses(&world.trust, "/etc/far", &remote("/etc")));
    let saved = Known {
        saved: vec![Space {
            path: "/usr/share".into(),
            name: String::new(),
        }],
        ..Known::default()
    };
    assert!(!uses(&world.trust, "/usr/share", &saved));
    let at_home_in = |home: &str| Trust::new(Path::new(home), &world.top.join("default")).unwrap();
    assert!(uses(&at_home_in("/usr"), "/usr/share", &Known::default()));
    assert!(!uses(
        &at_home_in("/"),
        world.top.to_str().unwrap(),
        &Known::default()
    ));
}

#[test]
fn an_edit_keeps_the_encoding_and_each_untouched_line_ending() {
    let cases: [(&[u8], &str, &[u8]); 5] = [
        (
            b"\xef\xbb\xbfa\r\nb\r\n",
            "a\n\u{e9}\nb\n",
            b"\xef\xbb\xbfa\r\n\xc3\xa9\r\nb\r\n",
        ),
        (b"\xff\xfea\0\r\0\n\0", "a\nb", b"\xff\xfea\0\r\0\n\0b\0"),
        (
            b"caf\xe9 cr\xe8me\n",
            "caf\u{e9} \u{20ac}\n",
            b"caf\xe9 \x80\n",
        ),
        (
            b"\x93\xfa\x96\x7b\x8c\xea\x82\xcc\x83\x65\x83\x4c\x83\x58\x83\x67\r\n",
            "日本\n",
            b"\x93\xfa\x96\x7b\r\n",
        ),
        (b"a\r\nb\nc\r\n", "a\nb\nnew\nc\n", b"a\r\nb\nnew\r\nc\r\n"),
    ];
    for (old, typed, saved) in cases {
        assert_eq!(TextFile::decode(old).encode(typed).unwrap(), saved);
    }
    let refusal = TextFile::decode(b"caf\xe9 cr\xe8me")
        .encode("語")
        .unwrap_err()
        .to_string();
    assert!(
        refusal.contains("windows-1252") && refusal.contains('語'),
        "{refusal}"
    );
}
