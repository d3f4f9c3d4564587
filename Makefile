# Each target first installs the system packages that it needs and that are missing.
.PHONY: dev play test lint web test-web lint-web api bench dist dist-windows check-install check-displays check-windows check-macos icon fuzz soak

TARGET_DIR = $${CARGO_TARGET_DIR:-target}
# The commit of each release.
RELEASES = dc20b11
WINDOWS = x86_64-pc-windows-gnu

play:
	@tools/need build play
	cargo run --release --locked -- play

dev:
	@tools/need build play
	cargo run --release --locked -- dev

test:
	@tools/need build play test
	cargo test --locked

lint:
	@tools/need build lint
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	tools/check-released-tests $(RELEASES)
	luacheck --quiet scripts src tests template examples benches web/tests
	tools/check-lua-types scripts template/scripts examples/packs/*/scripts
	shellcheck tools/* web/build
	tools/from-conda ruff check --no-cache --select E4,E7,E9,F,ANN examples
	tools/from-conda actionlint

# The desktop's build writes the catalogue and draws its pictures. With `--examples` it is the build that `test` makes,
# since a plain one has other features and would compile everything again.
web:
	@tools/need build play web
	web/build
	cargo build --locked --bin rebote --examples
	tools/example-catalogue "$(TARGET_DIR)/debug/rebote" "$(TARGET_DIR)/web"

web/node_modules: web/package-lock.json
	tools/from-conda npm --prefix web ci --no-audit --no-fund
	touch $@

# The desktop's build, which `web` makes, records the replays that the browser's must verify.
test-web: web web/node_modules
	@tools/need browser
	tools/from-conda npm --prefix web test

lint-web: web web/node_modules
	tools/wasm-cargo clippy --locked --profile browser --features studio-engine -- -D warnings
	cargo fmt --check --manifest-path web/bindgen/Cargo.toml
	cargo clippy --locked --manifest-path web/bindgen/Cargo.toml --target-dir "$(TARGET_DIR)/bindgen" -- -D warnings
	tools/from-conda npm --prefix web run lint

# Writes the files that come from the Lua API's schema.
api:
	cargo run --quiet --locked -- api > docs/api.md
	cargo run --quiet --locked -- api --lua > types/rebote.lua

bench:
	@tools/need build play bench
	cargo build --release --locked
	benches/run "$(TARGET_DIR)/release/rebote" $(ROUNDS)

dist:
	@tools/need build dist
	tools/dist

dist-windows:
	@tools/need build dist windows
	tools/dist $(WINDOWS)

# This makes two release builds of the last commit.
check-install:
	@tools/need build play displays
	tools/check-install

check-displays:
	@tools/need build play displays
	cargo build --release --locked
	tools/check-displays "$(TARGET_DIR)/release/rebote" "$(TARGET_DIR)/displays"

check-windows:
	@tools/need build play dist windows wine
	cargo build --locked
	tools/with-target $(WINDOWS) cargo build --locked --target $(WINDOWS) --features console-launcher
	zip=$$(tools/archive $(WINDOWS) "$(TARGET_DIR)/$(WINDOWS)/debug/rebote.exe" "$(TARGET_DIR)/windows") && \
		tools/check-windows "$$zip" "$(TARGET_DIR)/debug/rebote" "$(TARGET_DIR)/windows"

check-macos:
	@tools/need build
	tools/check-macos

# Redraws each system's icon from packaging/rebote.svg.
icon:
	@tools/need icon
	mkdir -p target/icon
	for size in 16 32 48 128 256 512; do rsvg-convert --width $$size packaging/rebote.svg > target/icon/$$size.png || exit; done
	cp target/icon/128.png packaging/rebote.png
	cp target/icon/512.png packaging/rebote-512.png
	cd target/icon && icotool --create --output "$(CURDIR)/packaging/rebote.ico" 16.png 32.png 48.png --raw 256.png
	cd target/icon && png2icns "$(CURDIR)/packaging/rebote.icns" 16.png 32.png 128.png 256.png 512.png

# For SECONDS on each of TARGETS, or on all.
fuzz:
	@tools/need build
	fuzz/run $(or $(SECONDS),60) $(TARGETS)

soak:
	@tools/need build
	cargo run --release --locked -- soak $(addprefix --pack ,$(wildcard examples/packs/*))
