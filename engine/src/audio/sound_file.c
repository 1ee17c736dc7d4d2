#include "audio/sound_file.h"

#include "core/check.h"
#include "core/memory.h"

#include <string.h>

enum { LONGEST_DECODED_SECONDS = 10, LOWEST_RATE = 1000, HIGHEST_RATE = 192000 };

static sf_count_t file_length(void *user) {
    return (sf_count_t)((orr__decoder *)user)->file.size;
}

static sf_count_t file_tell(void *user) {
    return ((orr__decoder *)user)->offset;
}

static sf_count_t file_seek(sf_count_t offset, int whence, void *user) {
    orr__decoder *decoder = user;
    sf_count_t from = whence == SEEK_SET   ? 0
                      : whence == SEEK_CUR ? decoder->offset
                                           : file_length(user);
    if (offset < -from || offset > SF_COUNT_MAX - from) return -1;
    return decoder->offset = from + offset;
}

static sf_count_t file_read(void *bytes, sf_count_t count, void *user) {
    orr__decoder *decoder = user;
    count = ORR_MIN(count, file_length(user) - decoder->offset);
    if (count <= 0) return 0;
    memcpy(bytes, decoder->file.bytes + decoder->offset, (size_t)count);
    decoder->offset += count;
    return count;
}

bool orr__decoder_open(orr__decoder *decoder, orr_file file) {
    *decoder = (orr__decoder){.file = file};
    SF_VIRTUAL_IO io = {file_length, file_seek, file_read, NULL, file_tell};
    decoder->handle = sf_open_virtual(&io, SFM_READ, &decoder->info, decoder);
    return decoder->handle != NULL;
}

void orr__decoder_close(orr__decoder *decoder) {
    if (decoder->handle) sf_close(decoder->handle);
    decoder->handle = NULL;
}

int64_t orr__decoder_read(orr__decoder *decoder, float *samples, int64_t frames) {
    int64_t found = sf_readf_float(decoder->handle, samples, frames);
    int channels = decoder->info.channels;
    // One NaN in a file of floats would silence the whole mix.
    for (int64_t i = 0; i < frames * channels; i++)
        if (i >= found * channels || !isfinite(samples[i])) samples[i] = 0;
    return found;
}

static bool check_format(const SF_INFO *info, const char *path) {
    if (info->channels > 2)
        return orr_error_report("%s: it has %d channels; export it as mono or stereo", path,
                                info->channels);
    if (info->samplerate < LOWEST_RATE || info->samplerate > HIGHEST_RATE)
        return orr_error_report("%s: its sample rate is %d Hz, outside %d to %d", path,
                                info->samplerate, LOWEST_RATE, HIGHEST_RATE);
    if (info->frames == SF_COUNT_MAX)
        return orr_error_report("%s: its length cannot be found; it may be cut short", path);
    return info->frames > 0 || orr_error_report("%s: it holds no samples", path);
}

// Where an MP3 does not, libsndfile gives an estimate.
static bool states_length(const orr__decoder *decoder) {
    return (decoder->info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG ||
           orr__mp3_states_length(decoder->file);
}

static bool decode_whole(orr__sound *sound, orr__decoder *decoder, const char *path) {
    sound->samples = orr__realloc(NULL, (size_t)(sound->frames * sound->channels), sizeof(float));
    if (!sound->samples) return false;
    int64_t found = orr__decoder_read(decoder, sound->samples, sound->frames);
    if (found <= 0 || (found < sound->frames && states_length(decoder)))
        return orr_error_report("%s: damaged or cut short after %ld of its %ld samples", path,
                                (long)found, (long)sound->frames);
    sound->frames = found;
    return true;
}

static bool check_ending(orr__decoder *decoder, const char *path) {
    float last[2];
    return !states_length(decoder) ||
           (sf_seek(decoder->handle, decoder->info.frames - 1, SEEK_SET) >= 0 &&
            orr__decoder_read(decoder, last, 1) == 1) ||
           orr_error_report("%s: damaged or cut short before its last sample", path);
}

static bool decode(orr__sound *sound, const char *path) {
    orr__decoder decoder;
    if (!orr__check_sound_container(sound->file, path)) return false;
    if (!orr__decoder_open(&decoder, sound->file))
        return orr_error_report("%s: cannot be read as sound: %s", path, sf_strerror(NULL));

    sound->frames = decoder.info.frames;
    sound->rate = decoder.info.samplerate;
    sound->channels = decoder.info.channels;
    bool good = check_format(&decoder.info, path);
    if (good) {
        bool is_short = sound->frames <= (int64_t)LONGEST_DECODED_SECONDS * sound->rate;
        good = is_short ? decode_whole(sound, &decoder, path) : check_ending(&decoder, path);
    }
    orr__decoder_close(&decoder);
    return good;
}

orr__sound *orr__sound_read(const char *path) {
    orr__sound *sound = orr__alloc(1, sizeof *sound);
    if (!sound) return NULL;
    sound->file = orr_file_load(path);
    if (!sound->file.bytes || !decode(sound, path)) {
        orr__sound_free(sound);
        return NULL;
    }
    if (sound->samples) orr_file_release(&sound->file);
    return sound;
}

void orr__sound_free(orr__sound *sound) {
    orr_file_release(&sound->file);
    orr__free(sound->samples);
    orr__free(sound);
}
