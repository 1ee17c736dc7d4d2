#include "audio/openal.h"

#ifdef _WIN32

_Atomic(orr__function) orr__openal[ORR_OPENAL_COUNT];

#define NAME_OF(name) #name,

// Two threads that meet here store the same addresses. Another maker's OpenAL lacks some of them.
bool orr__openal_load(void) {
    static const char *const names[] = {ORR_OPENAL_FUNCTIONS(NAME_OF)};
    for (int i = 0; i < ORR_OPENAL_COUNT; i++) {
        if (!orr__openal[i]) orr__openal[i] = orr__openal_function(names[i]);
        if (!orr__openal[i]) return false;
    }
    return true;
}

#else

bool orr__openal_load(void) {
    return true;
}

#endif
