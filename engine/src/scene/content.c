#include "scene/content.h"

#include "scene/edit.h"

orr__made orr__content_create(orr_node parent, const orr_node_desc *desc,
                              const orr__content_type *type, const char *caller) {
    orr__ref ref = orr__node_create(parent, desc, caller);
    if (!ref.scene) return (orr__made){0};
    orr_node node = orr__node_handle(ref.scene, ref.slot);
    orr__branch *branch = orr__branch_require(ref.scene, ref.slot);
    void *content = branch ? orr_node_add_data(node, &type->kind, NULL) : NULL;
    if (!content) {
        orr_node_destroy(node);
        return (orr__made){0};
    }
    branch->content_type = type;
    branch->content = content;
    return (orr__made){ref.scene, ref.slot, node, content};
}

void *orr__content_get(orr_node node, const orr__content_type *type, const char *caller) {
    orr__ref ref = orr__node_resolve(node, caller);
    if (!ref.scene) return NULL;
    const orr__branch *branch = orr__branch_at(ref.scene, ref.slot);
    if (branch->content_type == type) return branch->content;
    orr_error_report("%s: the node is not a %s", caller, type->kind.name);
    return NULL;
}

void orr__content_changed(orr_node node) {
    orr__ref ref = orr__node_lookup(node);
    if (ref.scene) orr__node_reshaped(ref.scene, ref.slot);
}
