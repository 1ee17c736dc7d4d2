// Long sounds, decoded a block at a time into a source's queue.
#include "audio/mixer.h"

#include "core/memory.h"

// A round queues a block for each this many frames a second that the source plays: several times
// what it needs, and still little enough that starting music does not hold up a tick.
#define RATE_FOR_A_BLOCK 40000.0f

bool orr__sound_stream_open(orr__channel *channel) {
    orr__sound_stream *stream = &channel->stream;
    if (!orr__decoder_open(&stream->decoder, channel->orders.sound->file)) return false;
    alGenBuffers(ORR_STREAM_BLOCKS, stream->buffers);
    return stream->buffers[0] != 0;
}

void orr__sound_stream_close(orr__channel *channel) {
    orr__sound_stream *stream = &channel->stream;
    if (stream->buffers[0]) alDeleteBuffers(ORR_STREAM_BLOCKS, stream->buffers);
    orr__decoder_close(&stream->decoder);
}

bool orr__sound_stream_exhausted(const orr__channel *channel) {
    return !channel->orders.loop && channel->stream.position >= channel->orders.sound->frames;
}

// A loop turns over within a block. Every pass has the file's stated length, whatever decodes, so
// streams of one length never drift apart.
static int decode_block(orr__channel *channel, float *block) {
    const orr__sound *sound = channel->orders.sound;
    orr__sound_stream *stream = &channel->stream;
    int filled = 0;
    while (filled < ORR_BLOCK_FRAMES && !orr__sound_stream_exhausted(channel)) {
        int64_t left = sound->frames - stream->position % sound->frames;
        int count = (int)ORR_MIN(left, ORR_BLOCK_FRAMES - filled);
        orr__decoder_read(&stream->decoder, block + filled * sound->channels, count);
        if (count == left) sf_seek(stream->decoder.handle, 0, SEEK_SET);
        stream->position += count;
        filled += count;
    }
    return filled;
}

static void take_back_played(orr__channel *channel) {
    orr__sound_stream *stream = &channel->stream;
    ALint played = 0;
    ALuint buffers[ORR_STREAM_BLOCKS];
    alGetSourcei(channel->source, AL_BUFFERS_PROCESSED, &played);
    if (played > 0) alSourceUnqueueBuffers(channel->source, played, buffers);
    stream->first = (stream->first + played) % ORR_STREAM_BLOCKS;
    stream->queued -= played;
}

void orr__sound_stream_feed(orr__channel *channel, float *block) {
    const orr__sound *sound = channel->orders.sound;
    orr__sound_stream *stream = &channel->stream;
    take_back_played(channel);
    int wanted = 1 + (int)((float)sound->rate * channel->orders.speed / RATE_FOR_A_BLOCK);
    for (; wanted > 0 && stream->queued < ORR_STREAM_BLOCKS; wanted--) {
        int frames = decode_block(channel, block);
        if (frames == 0) return;
        ALuint buffer = stream->buffers[(stream->first + stream->queued++) % ORR_STREAM_BLOCKS];
        alBufferData(buffer, orr__sound_format(sound), block,
                     frames * sound->channels * (int)sizeof *block, sound->rate);
        alSourceQueueBuffers(channel->source, 1, &buffer);
    }
}

void orr__sound_stream_restart(orr__channel *channel, int64_t position) {
    orr__sound_stream *stream = &channel->stream;
    alSourceRewind(channel->source);
    alSourcei(channel->source, AL_BUFFER, 0);
    stream->queued = 0;
    stream->position = position;
    sf_seek(stream->decoder.handle, position % channel->orders.sound->frames, SEEK_SET);
}
