# Installs the tarball outside the checkout, and runs commands from it. Source it after services.sh.

install_package() {
  npm install --global --prefix "$scratch/prefix" --ignore-scripts --no-audit --no-fund --loglevel error "$scratch"/aangan-*.tgz
}

# Takes the output to wait for, and then the command's arguments.
try_package() (
  local expected=$1 port
  shift
  # The one install script compiles SQLite, which the checkout has just done.
  cp -r node_modules/better-sqlite3/build "$scratch/prefix/lib/node_modules/aangan/node_modules/better-sqlite3/"
  cd "$scratch"
  port=$(free_port)
  : >output
  PORT=$port prefix/bin/aangan "$@" >output 2>&1 &
  local server=$!
  for _ in $(seq 600); do
    if grep -q "$expected" output || ! kill -0 "$server"; then break; fi
    sleep 0.5
  done
  node --input-type=module -e "
    const get = async (path) => (await fetch('http://127.0.0.1:$port' + path)).text();
    const script = (await get('/login')).match(/\/assets\/index-[\w-]+\.js/)[0];
    if (!(await get(script)).includes('/api/session') || !(await get('/api/health')).includes('ok')) process.exit(1);
  " && grep -q "$expected" output || { cat output; kill "$server"; exit 1; }
  kill "$server"
  wait "$server"
  echo "aangan $1 runs from the tarball"
)
