use std::path::PathBuf;
use std::{env, fs};

const LUA_CONFIG_FOLDER: &str = "src/script/sandbox";
const LUA_CONFIG: &str = "lua_config.h";
/// The stack that the main thread has on Linux and macOS.
const STACK_BYTES: usize = 8 << 20;

fn main() {
    // `include_dir!` cannot tell Cargo what it embeds, so a new or edited file would be missed.
    for folder in ["scripts", "levels", "shaders", "assets", "template"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    build_lua();
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        link_for_browser();
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        link_for_windows();
    }
}

/// Gives the program its icon, its name and version, and the stack that it has on other systems.
fn link_for_windows() {
    const ICON: &str = "packaging/rebote.ico";

    println!("cargo::rerun-if-changed={ICON}");
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Rebote")
        .set("FileDescription", "Rebote")
        .compile()
        .expect("the resource compiler, rc or windres, comes with the C compiler");
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
    println!("cargo::rustc-link-arg={}{STACK_BYTES}", if is_msvc { "/STACK:" } else { "-Wl,--stack," });
}

/// Compiles the stock Lua with the sandbox's configuration header, and links it in for mlua to use.
fn build_lua() {
    let config_path = format!("{LUA_CONFIG_FOLDER}/{LUA_CONFIG}");
    println!("cargo::rerun-if-changed={config_path}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let config = fs::read(config_path).expect("the header is part of the package");

    // This script also runs after each edit of a Lua script, and that should not compile Lua again.
    let last_built = out.join("last_built_config");
    if fs::read(&last_built).ok().as_ref() != Some(&config) {
        let flags = env::var("CFLAGS").unwrap_or_default();
        // SAFETY: this program has only one thread. The variable is the only way to give `lua_src` a flag.
        #[allow(unsafe_code)]
        unsafe {
            env::set_var("CFLAGS", format!("{flags} -I{LUA_CONFIG_FOLDER} -DLUA_USER_H=<{LUA_CONFIG}>"));
        }
        lua_src::Build::new().debug(false).opt_level("3").build(lua_src::Lua54);
        fs::write(last_built, config).expect("OUT_DIR is writable");
    }
    println!("cargo::rustc-link-search=native={}", out.join("lib").display());
    // mlua comes later on the linker's line, so some linkers would leave out the parts that only mlua uses.
    println!("cargo::rustc-link-lib=static:+whole-archive=lua5.4");
}

/// Links in the C library that `tools/wasm-cargo` has made for Lua.
fn link_for_browser() {
    println!("cargo::rerun-if-env-changed=REBOTE_WASI_LIBRARIES");
    let folder = env::var("REBOTE_WASI_LIBRARIES").expect("build for the browser with `make web`");
    println!("cargo::rustc-link-search=native={folder}");
    println!("cargo::rustc-link-arg=-zstack-size={STACK_BYTES}");
    // Unless the page can start the C library itself, the linker starts it again in every call from the page.
    for argument in ["-lsetjmp", "-lc", "-lzigc", "-lcompiler_rt", "--export=__wasm_call_ctors"] {
        println!("cargo::rustc-link-arg={argument}");
    }
}
