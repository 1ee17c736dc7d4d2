// Every public function, listed once with arguments that can be made wrong one at a time. The
// misuse, allocation and monkey tests all run this list.
#ifndef TESTS_API_CALLS_H
#define TESTS_API_CALLS_H

#include "support/picture.h"

/// The ways in which an argument can be wrong, as bits.
typedef enum fault {
    FINE = 0,
    NULL_HANDLE = 1,
    DEAD_HANDLE = 2, ///< Also one whose scene is gone, or that was never given out.
    FOREIGN = 4,     ///< Of another scene, which is wrong when the call involves two.
    WRONG_KIND = 8,
    NULL_POINTER = 16,
    NOT_FINITE = 32,
    OUT_OF_RANGE = 64,
    BAD_FILE = 128,
    ODD = 256, ///< Huge, tiny or unusual. It may be taken or refused.
    NO_HANDLE = NULL_HANDLE | DEAD_HANDLE,
} fault;

/// What the calls make and use. The nodes come first.
typedef enum pool {
    // clang-format off
    NO_POOL, CONTAINER, SPRITE, ANIMATION, TILING, NINE_SLICE, TEXT, GRAPHICS, EMITTER, TILES, MAP,
    IMAGE, CLIP, ATLAS, FONT, SHADER, SOUND, VOICE, COLLIDER, TWEEN, POOL_COUNT
    // clang-format on
} pool;

typedef struct call {
    const char *name;
    unsigned quiet; ///< The faults that its documentation lets it take with no report.
    pool makes;
} call;

/// One making of a call.
typedef struct attempt {
    int argument, variant; ///< Which to spoil, counted from 1, and how. Zeros spoil none.
    size_t failing;        ///< Which of the call's allocations fails, counted from 1.

    // What came of it.
    int arguments, variants; ///< How many there are, and how many ways to spoil the chosen one.
    int scene_arguments;     ///< How many belong to a scene.
    fault fault;
    int errors;
    size_t allocations;
    bool changed; ///< The scene's hash or its number of nodes.
} attempt;

/// Where the calls take effect.
typedef struct testbed {
    orr_app *app;
    orr_scene *scene; ///< The app's, unless a test gives another.
    orr_app *other;   ///< Has no graphics.
    orr_random random;
    bool reuse;                   ///< Arguments are earlier results, where any still live.
    bool scene_doomed;            ///< A scene that is not the app's was given to be destroyed.
    void (*react)(orr_node node); ///< Runs in every callback.
} testbed;

extern testbed bed;

/// Sets the bed up with two new apps.
void bed_open(orr_output output, uint64_t seed);
void bed_close(void);

/// Destroys every node, and releases what the calls have made.
void bed_clear(void);

int call_count(void);
call call_at(int index);
int call_named(const char *name);
attempt call_make(int index, attempt plan);

// The rest is for the list itself.

#define CALL(name, ...) QUIET(FINE, name, __VA_ARGS__)
#define QUIET(faults, name, ...)                                                                   \
    (void)(is_due((call){#name, faults, NO_POOL}) && (name(__VA_ARGS__), 1))
#define MAKE(pool, name, ...)                                                                      \
    (void)(is_due((call){#name, FINE, pool}) &&                                                    \
           (keep(pool, (const __typeof__(name(__VA_ARGS__))[]){name(__VA_ARGS__)}), 1))

void list_scene_calls(void);
void list_content_calls(void);
void list_collision_calls(void);
void list_app_calls(void);

bool is_due(call listed);
void keep(pool into, const void *made);

/// Counts an argument, and gives which of `count` ways to spoil it, or -1 to leave it right.
int spoil(const fault *faults, int count);

#define SPOIL(...)                                                                                 \
    spoil((const fault[]){__VA_ARGS__}, sizeof((fault[]){__VA_ARGS__}) / sizeof(fault))

/// Whether the argument is for a call that only supplies another's argument.
bool is_supplying(void);

typedef struct handle {
    uint32_t index, generation;
} handle;

/// A member of a pool. The faults in `allowed` count as odd, and `take` gives it up.
handle pick(pool from, unsigned allowed, bool take);

#define PICK(type, ...)                                                                            \
    ((union {                                                                                      \
         handle any;                                                                               \
         type typed;                                                                               \
     }){pick(__VA_ARGS__)}                                                                         \
         .typed)
#define NODE_OF(pool) PICK(orr_node, pool, FINE, false)
#define USE(type, pool) PICK(type, pool, FINE, false)
#define MAYBE(type, pool) PICK(type, pool, NULL_HANDLE, false)
#define TAKE(type, pool) PICK(type, pool, FINE, true)

orr_node node(void);
orr_node maybe_node(void);
orr_node parent(void);
orr_app *app(void);
orr_scene *scene(void);

/// Prepares an argument with engine calls that are no part of the attempt.
void aside(void (*work)(void *), void *argument);

#endif
