// The Belt's field has no edges: what leaves on one side comes back on the other.
#ifndef GAME_WRAP_H
#define GAME_WRAP_H

#include <orrery.h>

/// If the node is far enough past an edge of the view, puts it as far past the opposite one, with
/// no streak and no contact on the way. Tells whether it did.
bool wrap_around(orr_node node);

#endif
