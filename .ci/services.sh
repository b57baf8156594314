# Installs and starts the servers that some tests need, on loopback, and stops them when the shell ends.

scratch=$(mktemp -d)
chmod 755 "$scratch"
on_exit=()
trap 'for step in "${on_exit[@]}"; do eval "$step" || true; done; rm -rf "$scratch"' EXIT

free_port() {
  node -e "const s = require('net').createServer().listen(0, '127.0.0.1', () => { process.stdout.write(String(s.address().port)); s.close(); })"
}

# PostgreSQL refuses to run as root.
as_postgres() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

start_postgres() {
  if ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql
  fi
  local bin port data="$scratch/postgres"
  bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
  port=$(free_port)
  mkdir "$data"
  [ "$(id -u)" != 0 ] || chown postgres "$data"
  # An ICU locale, as real servers have, so that a sort which depends on it shows up.
  as_postgres "$bin/initdb" -D "$data" -U postgres -A trust -E UTF8 --locale=C.UTF-8 --locale-provider=icu --icu-locale=en-IN --no-sync >/dev/null
  as_postgres "$bin/pg_ctl" -D "$data" -l "$data/log" -w start \
    -o "-p $port -k $data -c listen_addresses=127.0.0.1 -c fsync=off"
  on_exit+=("as_postgres '$bin/pg_ctl' -D '$data' -m immediate stop")
  export TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres"
}
