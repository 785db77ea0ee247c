// The real binary, running `crosscap web` in a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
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

  async kill() {
    if (this.#child.kill("SIGKILL")) await once(this.#child, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
