/// Where the engine gets its memory.
#ifndef ORRERY_MEMORY_H
#define ORRERY_MEMORY_H

#include <orrery/base.h>

ORR_BEGIN

/// Acts as `realloc` does, but a size of zero frees the block and returns NULL.
typedef void *orr_allocator_fn(void *block, size_t size, void *user);

/// Sends the engine's allocations, on all threads, to `allocator`; NULL restores the C library's.
/// Call it while no scene or app exists. GLFW, the GL driver and the other libraries keep theirs.
void orr_allocator_set(orr_allocator_fn *allocator, void *user);

ORR_END

#endif
