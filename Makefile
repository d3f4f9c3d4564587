# Each target first installs the system packages that it needs and that are missing.
.PHONY: dev play test lint api bench dist check-install check-displays icon fuzz soak

TARGET_DIR = $${CARGO_TARGET_DIR:-target}
# The commit of each release.
RELEASES = dc20b11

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
	luacheck --quiet scripts src tests template examples benches
	tools/check-lua-types scripts template/scripts examples/packs/*/scripts
	shellcheck tools/*
	tools/from-conda ruff check --no-cache --select E4,E7,E9,F,ANN examples
	tools/from-conda actionlint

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
	cargo build --release --locked
	tools/dist "$(TARGET_DIR)/release/rebote" "$(TARGET_DIR)/dist"

# This makes two release builds of the last commit.
check-install:
	@tools/need build play displays
	tools/check-install

check-displays:
	@tools/need build play displays
	cargo build --release --locked
	tools/check-displays "$(TARGET_DIR)/release/rebote" "$(TARGET_DIR)/displays"

# This needs rsvg-convert, from Debian's librsvg2-bin.
icon:
	rsvg-convert packaging/rebote.svg --output packaging/rebote.png

# For SECONDS on each of TARGETS, or on all.
fuzz:
	@tools/need build
	fuzz/run $(or $(SECONDS),60) $(TARGETS)

soak:
	@tools/need build
	cargo run --release --locked -- soak $(addprefix --pack ,$(wildcard examples/packs/*))
