// Mending: bringing a kept draw list up to date at the cost of what changed. Each node that was
// rearranged is taken out with all below it, and listed again where it now belongs.
#ifndef ORR_RENDER_MEND_H
#define ORR_RENDER_MEND_H

#include "render/list.h"

/// Gives false if writing a new list is cheaper, or memory ran out. Either leaves it unfit to draw.
bool orr__list_mend(orr__list *list, orr_scene *scene);

/// Call after each update, so that the next can tell which nodes have moved in y.
void orr__list_note_heights(orr__list *list, const orr_scene *scene);

#endif
