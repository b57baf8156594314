# Installs and starts the servers that some tests need, on loopback.
# Source it for start_postgres and start_s3. What they start stops when that shell ends.

free_port() {
  node -e "const s = require('net').createServer().listen(0, '127.0.0.1', () => { process.stdout.write(String(s.address().port)); s.close(); })"
}

# PostgreSQL refuses to run as root.
postgres_tool() {
  local tool
  tool=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)/$1
  shift
  (cd / && runuser -u postgres -- "$tool" -D "$TEST_POSTGRES_DIR" "$@" >/dev/null)
}

resume_postgres() { postgres_tool pg_ctl -l "$TEST_POSTGRES_DIR/log" -w start; }
halt_postgres() { postgres_tool pg_ctl -m fast -w stop; }

install_postgres() {
  compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null && [ -x /usr/sbin/pgbouncer ] && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql pgbouncer
}

seaweedfs="${XDG_CACHE_HOME:-$HOME/.cache}/aangan/seaweedfs"
install_s3() { [ -x "$seaweedfs/bin/weed" ] || micromamba create -y -q -p "$seaweedfs" -c conda-forge seaweedfs; }

install_servers() {
  node --input-type=module -e "await (await import('./scripts/chromium.mjs')).ensureChromium()"
  install_postgres
  install_s3
}

# Hundreds of databases are made and dropped, and none has to outlive a power cut.
keep_test_data_in_memory() {
  memory="$scratch/memory"
  export TMPDIR=$memory
  mkdir "$memory"
  mount -t tmpfs tmpfs "$memory"
  on_exit+=("umount --lazy $memory")
}

start_postgres() {
  install_postgres
  local port
  port=$(free_port)
  export TEST_POSTGRES_DIR="${memory:-$scratch}/postgres" TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres"
  install -d -o postgres "$TEST_POSTGRES_DIR"
  # An ICU locale, so that a sort which depends on the server's locale shows up.
  postgres_tool initdb -U postgres -A trust -E UTF8 --locale=C.UTF-8 --locale-provider=icu --icu-locale=en-IN --no-sync
  printf '%s\n' "port = $port" "listen_addresses = '127.0.0.1'" "unix_socket_directories = ''" 'fsync = off' \
    'full_page_writes = off' 'synchronous_commit = off' >>"$TEST_POSTGRES_DIR/postgresql.conf"
  resume_postgres
  on_exit=(halt_postgres "${on_exit[@]}")
}

start_s3() {
  install_s3
  export AWS_ACCESS_KEY_ID=test-key AWS_SECRET_ACCESS_KEY=test-secret TEST_S3_URL=http://127.0.0.1:8333
  mkdir "$scratch/s3"
  "$seaweedfs/bin/weed" server -dir="$scratch/s3" -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false \
    -master.peers=none -master.volumeSizeLimitMB=64 -volume.max=100 -s3 -s3.port.iceberg=0 >"$scratch/s3.log" 2>&1 &
  on_exit+=("kill -9 $!")
  for _ in $(seq 300); do
    node -e "fetch('$TEST_S3_URL').catch(() => process.exit(1))" && return
    sleep 1
  done
  cat "$scratch/s3.log"
  return 1
}

if [ "${BASH_SOURCE[0]}" = "$0" ]; then
  # Run by a test, to halt or resume the PostgreSQL that is already set up.
  "$@"
else
  scratch=$(mktemp -d)
  chmod 755 "$scratch"
  on_exit=()
  trap 'for step in "${on_exit[@]}"; do $step || true; done; rm -rf "$scratch"' EXIT
fi
