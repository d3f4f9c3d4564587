/*
 * Makes the stock Lua repeatable and lets the sandbox meter it, without changing its source.
 *
 * build.rs names this file as LUA_USER_H, so lua.h includes it. Each of Lua's files defines a macro with its own name
 * first, such as lvm_c, so a function can be replaced for one file alone. A `rebote_` function that has no body here is
 * in Rust, in this folder.
 */

#include <math.h>
#include <stdbool.h>

/* The platform's own versions of these differ in their last bits. */
double rebote_pow(double base, double exponent);
#define luai_numpow(L, a, b) ((void)L, rebote_pow(a, b))

#if defined(lmathlib_c)
double rebote_sin(double), rebote_cos(double), rebote_tan(double);
double rebote_asin(double), rebote_acos(double), rebote_atan2(double, double);
double rebote_sinh(double), rebote_cosh(double), rebote_tanh(double);
double rebote_exp(double), rebote_log(double), rebote_log2(double), rebote_log10(double);
#define sin rebote_sin
#define cos rebote_cos
#define tan rebote_tan
#define asin rebote_asin
#define acos rebote_acos
#define atan2 rebote_atan2
#define sinh rebote_sinh
#define cosh rebote_cosh
#define tanh rebote_tanh
#define exp rebote_exp
#define log rebote_log
#define log2 rebote_log2
#define log10 rebote_log10
#define pow rebote_pow
#endif

/* The sign of a NaN differs from platform to platform. */
#undef lua_number2str
#define lua_number2str(s, size, n) ((n) != (n) ? snprintf(s, size, "nan") : snprintf(s, size, LUA_NUMBER_FMT, n))

#if defined(lstrlib_c)
#define luaL_checknumber rebote_check_number
#endif

/* An address differs from run to run. */
#if defined(lbaselib_c) || defined(lstrlib_c)
#define luaL_tolstring rebote_to_text
#define lua_topointer rebote_refuse_address
#endif

/* These are the steps of the library's loops, which are charged as they happen. */
#if defined(ltablib_c)
#define lua_geti rebote_get_item
#endif

#if defined(ltablib_c) || defined(lstrlib_c)
#define luaL_addvalue rebote_append
#endif

#if defined(lcorolib_c)
#define lua_newthread rebote_new_coroutine
#define lua_resume rebote_resume
#define lua_closethread rebote_close_coroutine
#endif

/* Lua's own function makes each traceback, and then call_stack.rs reads the stack that it is about. */
#if defined(lauxlib_c)
void rebote_stock_traceback(lua_State *L, lua_State *failed, const char *message, int level);
void rebote_traceback_made(lua_State *L, lua_State *failed, const char *message);

void luaL_traceback(lua_State *L, lua_State *failed, const char *message, int level) {
  rebote_stock_traceback(L, failed, message, level);
  rebote_traceback_made(L, failed, message);
}

#define luaL_traceback rebote_stock_traceback
#endif

/* The rest needs Lua's own types. Their headers are included first so that the macros below do not change them. */
#if defined(lapi_c) || defined(lvm_c) || defined(lgc_c)
#include "lstate.h"
#include "ltable.h"

/* A bit of a table's flags that Lua does not use. It is set if Rust knows something of the table's keys. */
#define TRACKED (1 << 6)

/* Each returns how many bytes key_ranks.rs has taken or freed, so that they count as part of the heap. */
ptrdiff_t rebote_key_added(lua_State *L, const void *table);
ptrdiff_t rebote_table_freed(const void *table);
#endif

#if defined(lapi_c) || defined(lvm_c)
static int has_item(Table *table, lua_Unsigned index) {
  return !isempty(index <= table->alimit ? &table->array[index - 1] : luaH_getint(table, l_castU2S(index)));
}

/*
 * Lua's own length of a list with holes depends on how the table lies in memory, which differs after a restore. This
 * one depends on the contents alone.
 */
static lua_Unsigned length_by_contents(Table *table) {
  lua_Unsigned present = 0, absent = 1;
  while (absent < (lua_Unsigned)1 << 40 && has_item(table, absent)) {
    present = absent;
    absent *= 2;
  }
  while (absent - present > 1) {
    lua_Unsigned middle = (present + absent) / 2;
    if (has_item(table, middle)) {
      present = middle;
    } else {
      absent = middle;
    }
  }
  return present;
}

/* Sets a key whose slot has been looked up, and tells key_order.rs if that affects the order of the table's keys. */
static void set_and_report(lua_State *L, Table *table, const TValue *key, const TValue *slot, TValue *value) {
  int is_object = ttype(key) >= LUA_TTABLE;
  int must_report = (is_object || (table->flags & TRACKED)) && isempty(slot) && !ttisnil(value);
  luaH_finishset(L, table, key, slot, value);
  if (must_report) {
    table->flags |= TRACKED;
    /* Lua keeps a few spare slots above the top of every stack. */
    setobj2s(L, L->top.p, key);
    L->top.p++;
    G(L)->GCdebt += rebote_key_added(L, table);
    L->top.p--;
  }
}

#define luaH_getn length_by_contents
#define luaH_finishset set_and_report
#define luaH_set(L, table, key, value) set_and_report(L, table, key, luaH_get(table, key), value)
#endif

#if defined(lapi_c)
void rebote_track_table(const void *table) {
  ((Table *)table)->flags |= TRACKED;
}

/*
 * Counts the levels of a stack, and lists the instruction that each has reached, or NULL for a C function. Asking
 * lua_getstack for every level would take the square of the depth.
 */
size_t rebote_call_sites(lua_State *L, const void **sites, size_t room) {
  size_t count = 0;
  for (const CallInfo *call = L->ci; call != &L->base_ci; call = call->previous, count++) {
    if (count < room) {
      sites[count] = isLua(call) ? call->u.l.savedpc : NULL;
    }
  }
  return count;
}

size_t rebote_node_count(const void *table) {
  return (size_t)sizenode((const Table *)table);
}

/* Whether a node of a table's hash part is in use. If its key is an object, that is given as lua_topointer gives it. */
bool rebote_key_at(const void *table, size_t index, const void **object) {
  const Node *node = gnode((const Table *)table, index);
  if (isempty(gval(node))) {
    return false;
  }
  if (novariant(keytt(node)) == LUA_TUSERDATA) {
    *object = getudatamem(gco2u(gckey(node)));
  } else if (novariant(keytt(node)) >= LUA_TTABLE) {
    *object = keyval(node).p;
  }
  return true;
}
#endif

#if defined(lgc_c)
static void free_and_report(lua_State *L, Table *table) {
  if (table->flags & TRACKED) {
    G(L)->GCdebt -= rebote_table_freed(table);
  }
  luaH_free(L, table);
}

#define luaH_free free_and_report

/* The collector never sees `__mode`, so what a table holds does not depend on when it runs. */
#define luaT_gettm(metatable, event, name) ((event) == TM_MODE ? NULL : luaT_gettm(metatable, event, name))
#endif
