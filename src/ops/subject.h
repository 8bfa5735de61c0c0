/* The curves and surfaces that an operation reshapes. A circle, a curve through points or any other recipe
 * for one curve is taken as its exact curve, and becomes plain if it is changed. */
#pragma once

#include "geom/net.h"
#include "model/inputs.h"
#include "ops/remarks.h"
#include "ops/targets.h"

typedef struct {
    BtWork *work;
    int index, row;   /* in the scene; and in `objects`, or −1 for a member of a group that stands there */
    BtObject *object; /* plain */
    BtAffine world;
    BtSurface *net;                  /* in its own coordinates; a curve's is a strip */
    BtTrim *trim;                    /* may be NULL */
    BtCurve *curve, *curve_in_world; /* NULL for a surface */
    GArray *nodes;                   /* as in known-nodes.h; NULL if what is made from it gets no nodes */
    bool replaced;
    double deviation; /* in the world; negative unless the operation approximates */
    int new_count;    /* of control points, if the user should hear of it; else 0 */
    int new_rows;     /* of those, the steps along u, if it is a surface */
} BtSubject;

typedef enum {
    BT_TAKES_CURVES,
    BT_TAKES_SPLINES,  /* plain surfaces too */
    BT_TAKES_SURFACES, /* plain ones only */
} BtTakes;

/* The BtSubjects that `objects` names, or holds in its groups. */
GPtrArray *bt_subjects_find(BtWork *work, const BtRecord *args, BtTakes takes, GError **error);
/* Tells the user the deviation, and which objects have become plain. */
void bt_subjects_report(BtWork *work, const GPtrArray *subjects);

typedef bool (*BtSubjectChange)(BtSubject *subject, const BtRecord *args, GError **error);
/* Finds, changes and reports. An error gets the object's name. */
bool bt_subjects_change(BtWork *work, const BtRecord *args, BtTakes takes, BtSubjectChange change,
                        GError **error);

/* Defines an operation's `apply`, called `name`, that does just that. */
#define BT_DEFINE_CHANGE(name, takes, change) \
    static bool name(BtWork *work, const BtRecord *args, GError **error) \
    { \
        return bt_subjects_change(work, args, takes, change, error); \
    }

/* These replace the subject. They take over the spline, and are false if it is NULL. A trimmed surface keeps
 * its loops, so its places must keep their parameters; another domain is refused. */
bool bt_subject_put_net(BtSubject *subject, BtSurface *net, GError **error);
bool bt_subject_put_curve(BtSubject *subject, BtCurve *curve, GError **error);
bool bt_subject_put_world_curve(BtSubject *subject, BtCurve *curve, GError **error);
/* Adds a curve in the subject's own coordinates, named after it with `suffix`, to those created. */
bool bt_subject_add_curve(const BtSubject *subject, const BtCurve *curve, const char *suffix, GError **error);
/* The same for a surface. */
bool bt_subject_add_surface(const BtSubject *subject, const BtShape *shape, const char *suffix,
                            GError **error);
/* The user should hear how many points `net` has. */
void bt_subject_count(BtSubject *subject, const BtSurface *net);

/* Refuses a trimmed surface, for an operation that would take its loops elsewhere. */
bool bt_subject_check_untrimmed(const BtSubject *subject, GError **error);
/* Reads `direction`, of which a curve has only u. */
bool bt_subject_direction(const BtSubject *subject, const BtRecord *args, BtDirection *direction,
                          GError **error);

bool bt_subject_inverse(const BtSubject *subject, BtAffine *from_world, GError **error);
/* A curve of the world in the subject's own coordinates. */
BtCurve *bt_subject_from_world(const BtSubject *subject, const BtCurve *curve, GError **error);
/* Sets the deviation: how far `net`, in own coordinates, lies from the subject. */
void bt_subject_measure(BtSubject *subject, const BtSurface *net);
/* The indices (int) in the subject's row of `points`. */
GArray *bt_subject_chosen_points(const BtSubject *subject, const BtRecord *args, GError **error);
/* The parameters (double) that they stand for in this direction. */
GArray *bt_subject_chosen_parameters(const BtSubject *subject, const BtRecord *args, BtDirection direction,
                                     GError **error);

/* The object as the user made it. */
static inline const BtObject *bt_subject_original(const BtSubject *subject)
{
    return bt_scene_object(subject->work->scene, subject->index);
}

static inline double bt_args_number_or(const BtRecord *args, const char *name, double otherwise)
{
    return bt_record_value(args, name) ? bt_record_number(args, name) : otherwise;
}

/* The parameter `tolerance`, which may be left out. */
#define BT_PARAM_TOLERANCE(help_text, range_of_tolerance) \
    { \
        .name = "tolerance", .label = N_("Tolerance"), .help = (help_text), .quantity = BT_QUANTITY_LENGTH, \
        .presence = BT_PRESENCE_OPTIONAL, .range = (range_of_tolerance) \
    }

/* "both", and then those of bt_direction_choices. */
extern const BtChoice bt_directions_choices[];

#define BT_PARAM_DIRECTION \
    { \
        .name = "direction", .label = N_("Direction"), \
        .help = N_("Which of a surface’s parameters; a curve has only u."), .element = BT_ELEMENT_CHOICE, \
        .choices = bt_direction_choices \
    }

#define BT_PARAM_DIRECTIONS \
    { \
        .name = "direction", .label = N_("Direction"), \
        .help = N_("Along which of a surface’s parameters; the other stays as it is."), \
        .element = BT_ELEMENT_CHOICE, .choices = bt_directions_choices \
    }

/* Whether either kind of `direction` names this one. */
static inline bool bt_args_go_along(const BtRecord *args, BtDirection direction)
{
    return !g_str_equal(bt_record_word(args, "direction"), direction == BT_U ? "v" : "u");
}
