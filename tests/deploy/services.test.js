// Each unit in deploy/, installed as docs/services.md says, under its real supervisor.
import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { Client, PAGE } from "./support/client.js";
import { AGENT_CONFIG, HOST } from "./support/model.js";
import { PROJECT, run, until } from "./support/shell.js";

const PASSWORD = "a pässword # with a hash";
const SERVER = "'^/usr/local/bin/hermes-webui serve'";
const asRoot = (script) => run("podman", "exec", "--workdir=/project", "machine", "sh", "-ec", script);
const asUser = (script) => run("podman", "exec", "--workdir=/project", "machine", "runuser", "-l", "hermes", "-c", `set -e; cd /project; ${script}`);

const INSTALL_USER_UNITS = "mkdir -p ~/.config/systemd/user; cp deploy/systemd/*.service ~/.config/systemd/user/";

// `outcome` is how the supervisor says that the server ended.
const SUPERVISORS = {
  systemd: {
    start: () => asUser(`${INSTALL_USER_UNITS}; systemctl --user enable --now hermes-webui`),
    stop: () => asUser("systemctl --user stop hermes-webui"),
    outcome: () => asUser("systemctl --user show hermes-webui -p ActiveState -p Result -p ExecMainStatus | sort | xargs"),
    clean: /^ActiveState=inactive ExecMainStatus=0 Result=success$/,
    log: () => asUser("journalctl --user-unit hermes-webui"),
  },
  supervisord: {
    start: () => asRoot("systemctl start supervisor; cp deploy/supervisord/hermes-webui.conf /etc/supervisor/conf.d/; until supervisorctl update; do sleep 1; done"),
    stop: () => asRoot("supervisorctl stop hermes-webui"),
    outcome: () => asRoot("tail -1 /var/log/supervisor/supervisord.log"),
    clean: /stopped: hermes-webui \(exit status 0\)/,
    log: () => asRoot("cat /var/log/hermes-webui.log"),
  },
  runit: {
    start: () =>
      asRoot(`cp -R deploy/runit /etc/sv/hermes-webui
        printf '#!/bin/sh\\necho "$1 $2" >/tmp/outcome\\n' | install /dev/stdin /etc/sv/hermes-webui/finish
        mkdir -p /etc/service; ln -s /etc/sv/hermes-webui /etc/service/; systemd-run runsvdir /etc/service`),
    stop: () => asRoot("sv stop hermes-webui"),
    outcome: () => asRoot("cat /tmp/outcome"),
    clean: /^0 0$/,
    log: () => asRoot("cat /var/log/hermes-webui/current"),
  },
  s6: {
    start: () => asRoot("mkdir /service; systemd-run s6-svscan /service; cp -R deploy/s6 /service/hermes-webui; until s6-svscanctl -a /service; do sleep 1; done"),
    stop: () => asRoot("s6-svc -wD -d /service/hermes-webui"),
    outcome: () => asRoot("s6-svstat /service/hermes-webui"),
    clean: /^down \(exitcode 0\)/,
    log: () => asRoot("cat /var/log/hermes-webui/current"),
  },
};

const booted = () => until("the user's systemd", () => asUser("systemctl --user is-active default.target"));

beforeEach(async () => {
  const machine = ["--name=machine", "--network=host", "--systemd=always", "--cap-add=SYS_ADMIN", `--volume=${PROJECT}:/project:ro`];
  await run("podman", "run", "--detach", ...machine, "localhost/supervisors", "/lib/systemd/systemd");
  await until("systemd", () => asRoot("loginctl enable-linger hermes; echo on"));
  await booted();
  await asUser(`mkdir -p ~/.config ~/.hermes
    printf '# Written on Windows\\r\\nexport HERMES_WEBUI_PASSWORD="${PASSWORD}"\\r\\n' >~/.config/hermes-webui.env
    echo '${AGENT_CONFIG}' >~/.hermes/config.yaml`);
});
afterEach(() => run("podman", "rm", "--force", "--time=0", "machine"));

for (const [name, supervisor] of Object.entries(SUPERVISORS)) {
  test(`${name} starts the server, restarts it after a crash, and stops it cleanly`, async () => {
    await supervisor.start();
    const client = await Client.signIn(PASSWORD);
    assert.equal((await fetch(`${PAGE}/api/sessions`)).status, 401);
    assert.equal((await client.call("/api/session/new", {})).session.workspace, "/home/hermes/workspace");
    const pid = await asRoot(`pgrep -u hermes -f ${SERVER}`);

    await asRoot(`kill -KILL ${pid}`);
    await until("a new server", async () => (await asRoot(`pgrep -u hermes -f ${SERVER}`)) !== pid && client.call("/api/sessions"));

    await supervisor.stop();
    assert.match(await supervisor.outcome(), supervisor.clean);
    await assert.rejects(asRoot(`sleep 3; pgrep -f ${SERVER}`), { code: 1 });
    assert.equal((await supervisor.log()).match(/ready at/g)?.length, 2, await supervisor.log());
  });
}

test("systemd brings up the server and the dashboard at boot, with nobody signed in", async () => {
  await asUser(`${INSTALL_USER_UNITS}; systemctl --user enable hermes-webui hermes-dashboard
    echo HERMES_WEBUI_DASHBOARD_URL=http://127.0.0.1:9119 >>~/.config/hermes-webui.env`);
  await run("podman", "restart", "machine");
  const client = await Client.signIn(PASSWORD);
  assert.equal((await client.connected("gateway")).transport, "gateway");
});

test("systemd runs `up`, and leaves no agent behind", async () => {
  await asUser(`${INSTALL_USER_UNITS}; sed -i 's/ serve / up /' ~/.config/systemd/user/hermes-webui.service; systemctl --user start hermes-webui`);
  await (await Client.signIn(PASSWORD)).connected("gateway", "runs");
  await SUPERVISORS.systemd.stop();
  assert.match(await SUPERVISORS.systemd.outcome(), SUPERVISORS.systemd.clean);
  await assert.rejects(asRoot("pgrep -f 'hermes ([g]ateway|[d]ashboard)'"), { code: 1 });
});

test("an SSH tunnel gives the neighbour a server that has no login", async () => {
  await asRoot("systemctl start ssh");
  await asUser(": >~/.config/hermes-webui.env; ssh-keygen -q -N '' -f ~/.ssh/id_ed25519; cp ~/.ssh/id_ed25519.pub ~/.ssh/authorized_keys");
  await SUPERVISORS.systemd.start();
  await until("the page", () => fetch(`${PAGE}/health`));

  const home = `${await run("podman", "mount", "machine")}/home/hermes`;
  const script = `ssh -f -i /key -o StrictHostKeyChecking=accept-new -o ExitOnForwardFailure=yes -N -L 18787:127.0.0.1:8787 hermes@${HOST}
    curl -fsS -H 'Origin: http://localhost:18787' --json '{}' http://localhost:18787/api/session/new`;
  const laptop = ["--rm", "--network=ns:/run/netns/neighbour", `--volume=${home}/.ssh/id_ed25519:/key:ro`];
  const { session } = JSON.parse(await run("podman", "run", ...laptop, "localhost/supervisors", "sh", "-ec", script));
  assert.equal(session.workspace, "/home/hermes/workspace");
});
