use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A folder of files, and git run in it with none of the developer's settings.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new(path: impl AsRef<Path>) -> Self {
        std::fs::create_dir_all(&path).unwrap();
        Self(path.as_ref().canonicalize().unwrap())
    }

    pub fn path(&self) -> &str {
        self.0.to_str().unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.0.join(name).parent().unwrap()).unwrap();
        std::fs::write(self.0.join(name), content).unwrap();
        self
    }

    pub fn write_script(&self, name: &str, script: &str) -> &Self {
        self.write(name, format!("#!/bin/sh\n{script}\n"))
            .set_mode(name, 0o755)
    }

    pub fn link(&self, name: &str, target: impl AsRef<Path>) -> &Self {
        std::os::unix::fs::symlink(target, self.0.join(name)).unwrap();
        self
    }

    pub fn set_mode(&self, name: &str, mode: u32) -> &Self {
        std::fs::set_permissions(self.0.join(name), PermissionsExt::from_mode(mode)).unwrap();
        self
    }

    pub fn mode(&self, name: &str) -> u32 {
        self.0.join(name).metadata().unwrap().permissions().mode() & 0o777
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.join(name)).unwrap()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.join(name).symlink_metadata().is_ok()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = self.0.read_dir().unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// Runs a shell script there, and returns what it printed.
    pub fn sh(&self, script: &str) -> String {
        let output = Command::new("sh")
            .args(["-ec", script])
            .current_dir(&self.0)
            .env_clear()
            .env("PATH", std::env::var("PATH").unwrap())
            .envs([
                ("GIT_CONFIG_GLOBAL", "/dev/null"),
                ("GIT_CONFIG_NOSYSTEM", "1"),
            ])
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{script}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout)
            .unwrap()
            .trim_end()
            .to_owned()
    }

    /// Makes it a repository whose one commit holds all that it has.
    pub fn init(&self) -> &Self {
        self.sh("git init -q -b main; git config user.name Tester; git config user.email tester@example.com; git config core.quotePath false");
        self.sh("git add -A; git commit -q --allow-empty -m Start");
        self
    }

    /// Pushes to a new bare repository.
    pub fn publish(&self, path: impl AsRef<Path>) -> Self {
        let remote = Self::new(path);
        remote.sh("git init -q --bare -b main");
        self.sh(&format!(
            "git remote add origin '{}'; git push -q -u origin main",
            remote.path()
        ));
        remote
    }
}
