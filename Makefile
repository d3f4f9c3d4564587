# Each target first installs the system packages that it needs and that are missing.
.PHONY: dev play test lint api bench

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
	luacheck --quiet scripts src tests template examples benches
	tools/check-lua-types scripts template/scripts examples/packs/*/scripts

# Writes the files that come from the Lua API's schema.
api:
	cargo run --quiet --locked -- api > docs/api.md
	cargo run --quiet --locked -- api --lua > types/rebote.lua

bench:
	@tools/need build play bench
	cargo build --release --locked
	benches/run "$${CARGO_TARGET_DIR:-target}/release/rebote" $(ROUNDS)
