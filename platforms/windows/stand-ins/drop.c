// Stands in for a file manager: `drop WINDOW X Y URI` drops a file on a window, at that place on the
// screen. It speaks XDND, X's protocol for dragging, which Wine turns into the message of Windows'.

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const long XDND_VERSION = 5;

static Display *display;
static Window source;
static Window target;

static Atom atom(const char *name) {
    return XInternAtom(display, name, False);
}

// Each message starts with the window that it comes from, and has room for four more numbers.
static void send(const char *kind, long second, long third, long fourth, long fifth) {
    XEvent event = {.xclient = {
        .type = ClientMessage,
        .window = target,
        .message_type = atom(kind),
        .format = 32,
        .data.l = {source, second, third, fourth, fifth},
    }};
    XSendEvent(display, target, False, NoEventMask, &event);
}

static void hand_over(const XSelectionRequestEvent *request, const char *list) {
    XChangeProperty(display, request->requestor, request->property, request->target, 8, PropModeReplace,
                    (const unsigned char *)list, strlen(list));
    XEvent answer = {.xselection = {
        .type = SelectionNotify,
        .requestor = request->requestor,
        .selection = request->selection,
        .target = request->target,
        .property = request->property,
        .time = request->time,
    }};
    XSendEvent(display, request->requestor, False, NoEventMask, &answer);
}

int main(int count, char **arguments) {
    display = XOpenDisplay(NULL);
    if (count != 5 || !display) {
        fputs("usage, with a display: drop WINDOW X Y URI\n", stderr);
        return 2;
    }
    target = strtoul(arguments[1], NULL, 10);
    long place = atol(arguments[2]) << 16 | atol(arguments[3]);
    char list[4096];
    snprintf(list, sizeof list, "%s\r\n", arguments[4]);

    source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    send("XdndEnter", XDND_VERSION << 24, atom("text/uri-list"), None, None);
    send("XdndPosition", 0, place, CurrentTime, atom("XdndActionCopy"));

    for (;;) {
        XEvent event;
        XNextEvent(display, &event);
        if (event.type == SelectionRequest) {
            hand_over(&event.xselectionrequest, list);
        } else if (event.type == ClientMessage && event.xclient.message_type == atom("XdndStatus")) {
            send("XdndDrop", 0, CurrentTime, 0, 0);
        } else if (event.type == ClientMessage && event.xclient.message_type == atom("XdndFinished")) {
            return 0;
        }
    }
}
