#include "core/audio/libraries.h"

#include "core/memory.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#if defined(__linux__)
#include <dlfcn.h>
#elif defined(_WIN32)
#include <windows.h>
#endif

void orr__hush_openal(void) {
#ifndef _WIN32
    setenv("ALSOFT_LOGLEVEL", "0", 0);
#endif
}

#ifdef __linux__
typedef void alsa_handler(const char *file, int line, const char *function, int error,
                          const char *format, va_list arguments);

static void ignore_message(const char *file, int line, const char *function, int error,
                           const char *format, va_list arguments) {
    (void)file, (void)line, (void)function, (void)error, (void)format, (void)arguments;
}

// OpenAL may load ALSA only when it needs it, so the library stays open to keep the handler.
void orr__hush_alsa(void) {
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
    void *symbol = alsa ? dlsym(alsa, "snd_lib_error_set_local") : NULL;
    alsa_handler *(*set_handler)(alsa_handler *);
    memcpy(&set_handler, &symbol, sizeof symbol);
    if (set_handler) set_handler(ignore_message);
}
#else
void orr__hush_alsa(void) {
}
#endif

#ifdef _WIN32
// The working folder is not searched, since anyone may have left a DLL there.
orr__function orr__openal_function(const char *name) {
    static const wchar_t *const files[] = {L"soft_oal.dll", L"OpenAL32.dll"};
    for (size_t i = 0; i < ORR_COUNT_OF(files); i++) {
        HMODULE library = LoadLibraryExW(files[i], NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
        if (library) return (orr__function)GetProcAddress(library, name);
    }
    return NULL;
}
#endif
