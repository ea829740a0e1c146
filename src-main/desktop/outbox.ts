/** Holds messages for the window until it is listening, then delivers them in order. */
export class Outbox<Message> {
  #held: Message[] = [];
  #deliver: ((message: Message) => void) | undefined;

  get isConnected(): boolean {
    return this.#deliver !== undefined;
  }

  send(message: Message): void {
    if (this.#deliver) this.#deliver(message);
    else this.#held.push(message);
  }

  connect(deliver: (message: Message) => void): void {
    this.#deliver = deliver;
    for (const message of this.#held.splice(0)) deliver(message);
  }

  disconnect(): void {
    this.#deliver = undefined;
  }
}
