/// Colliders: shapes on nodes, which follow the whole parent chain and meet in world space.
/// Scrolling changes no contact, and nodes outside the world container never meet those inside.
#ifndef ORRERY_COLLIDER_H
#define ORRERY_COLLIDER_H

#include <orrery/shape.h>

ORR_BEGIN

/// One shape on one node.
typedef struct orr_collider {
    uint32_t index, generation;
} orr_collider;

/// Two colliders that touch, as one of them sees it, in world space.
typedef struct orr_contact {
    orr_node self, other; ///< In an end event, either may be dead.
    orr_collider self_collider, other_collider;
    orr_vec2 point;
    orr_vec2 normal; ///< From `other` towards `self`: moving `self` by `depth * normal` parts them.
    float depth;
} orr_contact;

/// Hears of a contact, at the end of the tick. It may destroy, move or create anything. No contact
/// begins once either side is gone, so let one handler deal with both sides of a pair.
typedef void orr_contact_fn(const orr_contact *contact, void *user);

/// How to take a shape from what a node draws.
typedef enum orr_fit {
    ORR_FIT_BOX,
    ORR_FIT_CIRCLE,  ///< The largest that the box holds.
    ORR_FIT_POLYGON, ///< An outline of the sprite's opaque pixels.
    ORR_FIT_PIXELS,  ///< A mask of them.
} orr_fit;

/// How to make a collider. A zeroed one fits a box to the node, and meets everything.
typedef struct orr_collider_desc {
    orr_shape shape; ///< In the node's own space. With none, `fit` decides.
    orr_fit fit;
    uint32_t layers;  ///< The bits of the layers that it is on; the first layer if zero.
    uint32_t ignores; ///< The layers that it does not meet. For "only these", give `~these`.
    bool sensor;      ///< Reports contacts, and never blocks a slide.
    bool one_way;     ///< Blocks only a slide that comes from the node's own top side.
    bool disabled;
    orr_contact_fn *on_begin, *on_end;
    void *user;
} orr_collider_desc;

/// Puts a shape on a node, which can have several; they do not meet each other. `desc` may be
/// NULL. An empty, self-crossing or non-finite shape is refused with the reason.
orr_collider orr_collider_create(orr_node node, const orr_collider_desc *desc);

/// Removes the collider, which ends its contacts.
void orr_collider_destroy(orr_collider collider);

/// Whether the handle names a living collider. It reports nothing.
bool orr_collider_alive(orr_collider collider);

/// The node that carries the collider.
orr_node orr_collider_node(orr_collider collider);

/// Switches the collider on or off. Switching it off ends its contacts.
void orr_collider_set_enabled(orr_collider collider, bool enabled);

/// Sets the layers that it is on and those that it ignores, literally. Two colliders meet when
/// each is on a layer that the other does not ignore.
void orr_collider_set_layers(orr_collider collider, uint32_t layers, uint32_t ignores);

/// Lists a node's contacts as of the latest tick, with the node as `self`.
/// Stores at most `capacity`, and returns how many there are.
int orr_node_contacts(orr_node node, orr_contact *contacts, int capacity);

/// As `orr_node_contacts`, for the whole scene, with each pair once, in no particular order.
int orr_scene_contacts(orr_scene *scene, orr_contact *contacts, int capacity);

/// Draws colliders, contacts and normals over the scene from now on, or stops doing so.
void orr_scene_show_colliders(orr_scene *scene, bool show);

ORR_END

#endif
