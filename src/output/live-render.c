#include "output/live-render.h"

#include <pthread.h>
#include <sys/resource.h>

#include "trace/pass.h"

/* The first frame has this many times fewer pixels each way. */
#define COARSEST 8
/* While samples gather, the pane is not asked to repaint more often than this. */
#define FRAME_MICROSECONDS 80000
#define WORKER_NICENESS 10

typedef struct {
    BtScene *scene;
    BtCamera camera;
    BtDisplay display;
    int width, height;
    GCancellable *cancellable;
} Job;

struct BtLiveRender {
    BtLiveFrameFunc on_frame;
    gpointer user_data;
    GSource *doorbell; /* calls deliver() in the owner's main context */
    pthread_t conductor;
    int threads;
    BtWorld *world; /* the conductor's own: the last one that it built */

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t wake;
    Job *next, *current;
    bool current_has_shown; /* a frame of it is out, so a restart may cancel it */
    bool quitting;
    BtLiveFrame frame; /* not yet delivered, if it has an image */
};

static void job_free(Job *job)
{
    bt_scene_unref(job->scene);
    g_object_unref(job->cancellable);
    g_free(job);
}

static void frame_clear(BtLiveFrame *frame)
{
    g_clear_pointer(&frame->image, bt_image_unref);
    g_clear_pointer(&frame->warning, g_free);
}

static gboolean deliver(gpointer data)
{
    BtLiveRender *live = data;
    pthread_mutex_lock(&live->lock);
    BtLiveFrame frame = live->frame;
    live->frame = (BtLiveFrame){0};
    pthread_mutex_unlock(&live->lock);
    if (frame.image)
        live->on_frame(&frame, live->user_data);
    frame_clear(&frame);
    return G_SOURCE_CONTINUE;
}

static gboolean answer_doorbell(GSource *source, GSourceFunc callback, gpointer data)
{
    g_source_set_ready_time(source, -1);
    return callback(data);
}

static void publish(BtLiveRender *live, const Job *job, BtImage *image, int samples)
{
    pthread_mutex_lock(&live->lock);
    if (!g_cancellable_is_cancelled(job->cancellable)) {
        frame_clear(&live->frame);
        const GPtrArray *warnings = live->world->stage->warnings;
        live->frame = (BtLiveFrame){bt_image_ref(image), samples, job->scene->render.samples,
                                    warnings->len > 0 ? g_strdup(warnings->pdata[0]) : NULL};
        g_source_set_ready_time(live->doorbell, 0);
    }
    live->current_has_shown = true;
    if (live->next)
        g_cancellable_cancel(job->cancellable);
    pthread_mutex_unlock(&live->lock);
}

static BtPass pass_new(const BtLiveRender *live, const Job *job, int shrink, int n_samples)
{
    int width = (job->width + shrink - 1) / shrink, height = (job->height + shrink - 1) / shrink;
    BtShot shot = {live->world,
                   bt_projection_new(&job->camera, width, height),
                   n_samples,
                   job->display.channel,
                   .gauge = job->display.gauge,
                   .draft = shrink > 1};
    if (shot.channel == BT_CHANNEL_DEPTH)
        shot.depths = bt_shot_depths(&shot, live->threads, job->cancellable);
    return (BtPass){shot, {0, 0, width, height}, .last = 1, .threads = live->threads};
}

/* Runs a pass and publishes its picture. False if cancelled. */
static bool show_pass(BtLiveRender *live, const Job *job, BtPass pass, int samples)
{
    g_autoptr(BtImage) image = bt_image_new(pass.region.width, pass.region.height);
    pass.image = image;
    if (!bt_pass_run(&pass, NULL, job->cancellable))
        return false;
    publish(live, job, image, samples);
    return true;
}

static void gather_samples(BtLiveRender *live, const Job *job)
{
    BtPass pass = pass_new(live, job, 1, job->scene->render.samples);
    g_autofree BtSamples *tiles = g_new0(BtSamples, bt_pass_count_tiles(pass.region));
    pass.tiles = tiles;
    while (pass.first < pass.shot.n_samples) {
        gint64 start = g_get_monotonic_time();
        if (!show_pass(live, job, pass, pass.last))
            return;
        gint64 microseconds_each = (g_get_monotonic_time() - start) / (pass.last - pass.first) + 1;
        pass.first = pass.last;
        pass.last = MIN(pass.shot.n_samples, pass.first + 1 + (int)(FRAME_MICROSECONDS / microseconds_each));
    }
}

/* False if cancelled. */
static bool build_world(BtLiveRender *live, const Job *job, int shrink)
{
    /* Only displaced surfaces depend on the picture's size. */
    if (live->world && live->world->scene == job->scene && !bt_reliefs_exist(live->world->reliefs))
        return true;
    BtWorld *world = bt_world_new(job->scene, live->world,
                                  bt_relief_budget((double)job->width / shrink, (double)job->height / shrink),
                                  live->threads, job->cancellable);
    if (!world)
        return false;
    g_clear_pointer(&live->world, bt_world_free);
    live->world = world;
    return true;
}

static void run_job(BtLiveRender *live, const Job *job)
{
    if (!build_world(live, job, COARSEST))
        return;
    for (int shrink = COARSEST; shrink > 1; shrink /= 2)
        if (!show_pass(live, job, pass_new(live, job, shrink, 1), 0))
            return;
    if (build_world(live, job, 1))
        gather_samples(live, job);
}

/* Waits for the next job. NULL when it is time to quit. */
static const Job *take_job(BtLiveRender *live)
{
    pthread_mutex_lock(&live->lock);
    g_clear_pointer(&live->current, job_free);
    while (!live->next && !live->quitting)
        pthread_cond_wait(&live->wake, &live->lock);
    const Job *job = live->current = g_steal_pointer(&live->next);
    live->current_has_shown = false;
    pthread_mutex_unlock(&live->lock);
    return job;
}

static void *conduct(void *data)
{
    BtLiveRender *live = data;
#ifdef __linux__
    /* Here niceness belongs to a thread, and to those that it starts; elsewhere it would slow the window too.
     */
    setpriority(PRIO_PROCESS, 0, WORKER_NICENESS);
#endif
    for (const Job *job = take_job(live); job; job = take_job(live))
        run_job(live, job);
    return NULL;
}

BtLiveRender *bt_live_render_new(BtLiveFrameFunc on_frame, gpointer user_data)
{
    static const GSourceFuncs doorbell_funcs = {.dispatch = answer_doorbell};
    BtLiveRender *live = g_new0(BtLiveRender, 1);
    live->on_frame = on_frame;
    live->user_data = user_data;
    live->threads = (int)g_get_num_processors();
    live->doorbell = g_source_new((GSourceFuncs *)&doorbell_funcs, sizeof(GSource));
    g_source_set_callback(live->doorbell, deliver, live, NULL);
    g_source_attach(live->doorbell, g_main_context_get_thread_default());

    pthread_mutex_init(&live->lock, NULL);
    pthread_cond_init(&live->wake, NULL);
    int failure = pthread_create(&live->conductor, NULL, conduct, live);
    if (failure)
        g_error("cannot start a thread: %s", g_strerror(failure));
    return live;
}

void bt_live_render_free(BtLiveRender *live)
{
    bt_live_render_stop(live);
    pthread_mutex_lock(&live->lock);
    live->quitting = true;
    pthread_cond_signal(&live->wake);
    pthread_mutex_unlock(&live->lock);
    pthread_join(live->conductor, NULL);

    g_source_destroy(live->doorbell);
    g_source_unref(live->doorbell);
    g_clear_pointer(&live->world, bt_world_free);
    pthread_cond_destroy(&live->wake);
    pthread_mutex_destroy(&live->lock);
    g_free(live);
}

void bt_live_render_restart(BtLiveRender *live, const BtScene *scene, const BtCamera *camera,
                            const BtDisplay *display, int width, int height)
{
    /* A pane has no pixels until it is laid out. */
    if (width < 1 || height < 1) {
        bt_live_render_stop(live);
        return;
    }
    Job *job = g_new(Job, 1);
    *job = (Job){bt_scene_ref(scene), *camera, *display, width, height, g_cancellable_new()};

    pthread_mutex_lock(&live->lock);
    g_clear_pointer(&live->next, job_free);
    live->next = job;
    if (live->current && live->current_has_shown)
        g_cancellable_cancel(live->current->cancellable);
    pthread_cond_signal(&live->wake);
    pthread_mutex_unlock(&live->lock);
}

void bt_live_render_stop(BtLiveRender *live)
{
    pthread_mutex_lock(&live->lock);
    g_clear_pointer(&live->next, job_free);
    frame_clear(&live->frame);
    if (live->current)
        g_cancellable_cancel(live->current->cancellable);
    pthread_mutex_unlock(&live->lock);
}
