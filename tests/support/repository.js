// Git repositories for the page's tests.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** A folder of files, and git run in it with none of the developer's settings. */
export class Folder {
  constructor(path, files = {}) {
    mkdirSync(path, { recursive: true });
    this.path = realpathSync(path);
    this.write(files);
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.path, name)), { recursive: true });
      writeFileSync(join(this.path, name), content);
    }
  }

  read(name, encoding = "utf8") {
    return readFileSync(join(this.path, name), encoding);
  }

  has(name) {
    return existsSync(join(this.path, name));
  }

  git(...args) {
    const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
    return execFileSync("git", ["-c", "core.quotePath=false", ...args], { cwd: this.path, env, encoding: "utf8", stdio: "pipe" }).trimEnd();
  }

  /** Commits all that it has, and pushes that to a new bare repository, which it returns. */
  publish(remotePath) {
    const remote = new Folder(remotePath);
    remote.git("init", "--bare", "--initial-branch=main");
    this.git("init", "--initial-branch=main");
    this.git("config", "user.name", "Tester");
    this.git("config", "user.email", "tester@example.com");
    this.git("add", "--all");
    this.git("commit", "--message", "Start the project");
    this.git("remote", "add", "origin", remote.path);
    this.git("push", "--set-upstream", "origin", "main");
    return remote;
  }
}
