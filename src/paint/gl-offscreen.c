#include "paint/gl-offscreen.h"

#include <dlfcn.h>
#include <epoxy/egl.h>
#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "paint/gl-framebuffer.h"

struct BtGlOffscreen {
    EGLDisplay display; /* shared by the whole process, so never terminated */
    EGLContext context;
    BtGlPainter *painter;
    BtGlFramebuffer target;
};

static const struct {
    const char *library;
    EGLenum api;
    EGLint attributes[5];
} apis[] = {
    [BT_GL_DESKTOP] = {"libGL.so.1",
                       EGL_OPENGL_API,
                       {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE}},
    [BT_GL_ES] = {"libGLESv2.so.2", EGL_OPENGL_ES_API, {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE}},
};

/* Epoxy aborts when it cannot find a library or an extension's function, so each is asked about first. */
static bool make_context(BtGlOffscreen *offscreen, BtGlApi api)
{
    if (!dlopen(apis[api].library, RTLD_LAZY) || !epoxy_has_egl() ||
        !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        return false;
    offscreen->display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (!eglInitialize(offscreen->display, NULL, NULL) || !eglBindAPI(apis[api].api))
        return false;
    offscreen->context =
        eglCreateContext(offscreen->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, apis[api].attributes);
    return offscreen->context &&
           eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, offscreen->context);
}

BtGlOffscreen *bt_gl_offscreen_new(BtGlApi api, GError **error)
{
    g_autoptr(BtGlOffscreen) offscreen = g_new0(BtGlOffscreen, 1);
    if (!make_context(offscreen, api)) {
        g_set_error_literal(
            error, BT_ERROR, BT_ERROR_UNAVAILABLE,
            _("no OpenGL driver here works without a window; install Mesa’s EGL and its drivers, "
              "or use the “trace” engine"));
        return NULL;
    }
    offscreen->painter = bt_gl_painter_new(error);
    return offscreen->painter ? g_steal_pointer(&offscreen) : NULL;
}

void bt_gl_offscreen_free(BtGlOffscreen *offscreen)
{
    if (offscreen->painter) {
        bt_gl_framebuffer_clear(&offscreen->target);
        bt_gl_painter_free(offscreen->painter);
    }
    if (offscreen->context) {
        eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(offscreen->display, offscreen->context);
        eglReleaseThread();
    }
    g_free(offscreen);
}

BtGlPainter *bt_gl_offscreen_painter(const BtGlOffscreen *offscreen)
{
    return offscreen->painter;
}

BtImage *bt_gl_offscreen_paint(BtGlOffscreen *offscreen, const BtFrame *frame, GError **error)
{
    int width = frame->tile.width, height = frame->tile.height;
    g_assert(width > 0 && height > 0);
    BtFrame painted = *frame;
    painted.deep = frame->deep && epoxy_is_desktop_gl();
    bt_gl_framebuffer_bind(&offscreen->target, width, height, 0, painted.deep);
    bt_gl_painter_paint(offscreen->painter, &painted);

    /* GLES reads only RGBA, and rows come from the bottom. */
    g_autoptr(BtImage) rgba = bt_image_new_as(width, height, (BtPixelFormat){true, painted.deep});
    glReadPixels(0, 0, width, height, GL_RGBA, painted.deep ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE,
                 rgba->pixels);
    GLenum failure = glGetError();
    if (failure != GL_NO_ERROR) {
        g_set_error(error, BT_ERROR, BT_ERROR_UNAVAILABLE,
                    _("the OpenGL driver could not paint the picture (error 0x%04x)"), failure);
        return NULL;
    }
    BtImage *image = bt_image_new_as(width, height, (BtPixelFormat){.deep = painted.deep});
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            memcpy(bt_image_pixel(image, x, y), bt_image_pixel(rgba, x, height - 1 - y),
                   bt_pixel_size(image->format));
    return image;
}
