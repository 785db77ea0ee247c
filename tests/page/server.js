// The real binary, running `crosscap web` in a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const PROGRAM = resolve(process.env.CROSSCAP ?? "target/debug/crosscap");

export class Server {
  #folder;
  #child;

  /** @param {Server} [other] One whose database this one shares. */
  constructor(other) {
    this.#folder = other?.#folder ?? mkdtempSync(join(tmpdir(), "crosscap-"));
  }

  /** Listens where it did before, or else on a free port. */
  async start() {
    const host = this.address ? new URL(this.address).host : "127.0.0.1:0";
    const options = { cwd: this.#folder, env: {}, stdio: ["ignore", "pipe", "inherit"] };
    this.#child = spawn(PROGRAM, ["web", "--listen", host], options);
    for await (const line of createInterface(this.#child.stdout)) {
      [this.address] = line.match(/http:\S+/);
      return this;
    }
    throw new Error(`${PROGRAM} did not start`);
  }

  /** Asks as a page would, and gives the screen of the answer. */
  async #ask(route, question) {
    const [headers, body] = [{ "content-type": "application/json" }, JSON.stringify(question)];
    const response = await fetch(`${this.address}api/${route}`, { method: "POST", headers, body });
    const { screen, refusal } = await response.json();
    if (refusal) throw new Error(`${body} was refused: ${refusal.map((it) => it.text).join("")}`);
    return screen;
  }

  look(address) {
    return this.#ask("look", { address });
  }

  /** Types some lines, each where the one before has led, and gives the last address. */
  async type(address, ...lines) {
    for (const text of lines) {
      address = Object.fromEntries((await this.#ask("act", { address, input: { text } })).address);
    }
    return address;
  }

  /** The moves of a game as the server has them, whatever a page shows. */
  async moves({ game }) {
    return (await this.look({ game })).moves.map(({ name }) => name);
  }

  url(address) {
    return `${this.address}#${new URLSearchParams(address)}`;
  }

  /** A backup of a server that is down, which starts at the same address. */
  copy() {
    const backup = Object.assign(new Server(), { address: this.address });
    cpSync(this.#folder, backup.#folder, { recursive: true });
    return backup;
  }

  async kill() {
    if (this.#child.kill("SIGKILL")) await once(this.#child, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
