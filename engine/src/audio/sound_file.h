// Sound files: checking them, and decoding them through libsndfile.
#ifndef ORR_AUDIO_SOUND_FILE_H
#define ORR_AUDIO_SOUND_FILE_H

#include <orrery/file.h>
#include <sndfile.h>

/// A short sound has `samples`, and a long one keeps its `file` to stream from.
typedef struct orr__sound {
    orr_file file;
    float *samples;
    int64_t frames;
    int rate, channels;
    unsigned buffer; ///< OpenAL's copy of `samples`, once they have been played.
} orr__sound;

/// A place in a file in memory. It must not move while it is open.
typedef struct orr__decoder {
    SNDFILE *handle;
    SF_INFO info;
    orr_file file;
    sf_count_t offset;
} orr__decoder;

/// NULL after a report that names the file and the cause.
orr__sound *orr__sound_read(const char *path);
void orr__sound_free(orr__sound *sound);

// These report nothing, and allocate nothing of the engine's, so any thread may call them.

bool orr__decoder_open(orr__decoder *decoder, orr_file file);
void orr__decoder_close(orr__decoder *decoder);

/// Gives how many frames the file still had. Silence makes up the rest.
int64_t orr__decoder_read(orr__decoder *decoder, float *samples, int64_t frames);

/// Reports a container that is cut short or fails its checksums, which libsndfile would pass over.
bool orr__check_sound_container(orr_file file, const char *path);

/// Whether the first frame is one of the headers in which encoders count the rest.
bool orr__mp3_states_length(orr_file file);

#endif
