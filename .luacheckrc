std = "lua54"
max_line_length = 120
read_globals = { "game" }
files["**/tests/**"].read_globals = { "test", "start", "expect" }
files["benches/love"].std = "luajit+love"
