// A walk over a JPEG's segments, for the faults that stb does not survive or is slow to find.
#ifndef ORR_ASSETS_JPEG_H
#define ORR_ASSETS_JPEG_H

#include <orrery/base.h>

/// Reports a JPEG that stb must not be given. Any other kind of file passes.
bool orr__jpeg_check(const char *name, const uint8_t *bytes, size_t size);

#endif
