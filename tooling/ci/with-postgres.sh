#!/usr/bin/env bash
# Runs a command with a throw-away PostgreSQL on loopback, whose address it finds in TEST_POSTGRES:
#   tooling/ci/with-postgres.sh npm test
# Where PostgreSQL is not installed, the command runs without one, and the tests that need it are skipped.
set -u

# Debian keeps the server's programs off the PATH.
initdb=$(ls -v /usr/lib/postgresql/*/bin/initdb 2>/dev/null | tail -n 1)
[ -n "$initdb" ] || initdb=$(command -v initdb)
if [ -z "$initdb" ]; then
  echo 'PostgreSQL is not installed.' >&2
  exec "$@"
fi
programs=$(dirname "$initdb")
folder=$(mktemp -d) || exit 1

# PostgreSQL will not run as root.
owner=()
[ "$(id -u)" = 0 ] && owner=(runuser -u nobody --)
as_owner() (cd "$folder" && ${owner[@]+"${owner[@]}"} "$programs/$1" "${@:2}" >/dev/null)

stop() {
  [ -f "$folder/data/postmaster.pid" ] && as_owner pg_ctl stop --pgdata data --mode immediate
  rm -rf "$folder"
}
trap stop EXIT
trap 'exit 130' INT TERM

# Other users of the machine can reach loopback too, so it has a password.
password=$(node -p 'crypto.randomUUID()')
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
echo "$password" >"$folder/password"
[ "$(id -u)" = 0 ] && chown -R nobody "$folder"

as_owner initdb --pgdata data --username arcade --pwfile password --auth scram-sha-256 --encoding UTF8 --no-locale --no-sync || exit 1
if ! as_owner pg_ctl start --pgdata data --log log --options "-h 127.0.0.1 -p $port -k ''"; then
  cat "$folder/log" >&2
  exit 1
fi

TEST_POSTGRES="postgres://arcade:$password@127.0.0.1:$port/postgres" "$@"
