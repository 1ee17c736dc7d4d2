// The system's sound libraries: keeping them off the terminal, and finding OpenAL on Windows.
#ifndef ORR_CORE_AUDIO_LIBRARIES_H
#define ORR_CORE_AUDIO_LIBRARIES_H

/// Stops OpenAL from printing that there is no device, unless ALSOFT_LOGLEVEL asks it to.
void orr__hush_openal(void);

/// The same for ALSA, on the calling thread alone.
void orr__hush_alsa(void);

#ifdef _WIN32
typedef void (*orr__function)(void);

/// One of OpenAL Soft's functions, from its DLL, which stays loaded. NULL if either is missing.
orr__function orr__openal_function(const char *name);
#endif

#endif
