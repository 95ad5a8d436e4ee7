/** A loopback port that nothing listens on, so that several test runs can share a machine. */
export function freePort() {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  listener.close();
  return listener.addr.port;
}
