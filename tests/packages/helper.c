// What the tests need done from inside Wine.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static PROCESS_INFORMATION start(char *command, DWORD flags) {
    STARTUPINFOA startup = {sizeof startup};
    PROCESS_INFORMATION started;
    if (!CreateProcessA(NULL, command, NULL, NULL, FALSE, flags, NULL, NULL, &startup, &started))
        exit(9);
    return started;
}

int main(int count, char **args) {
    HWND game = FindWindowA("minifb_window", NULL);
    if (!strcmp(args[1], "bot")) {
        // It always goes up, and leaves a child that holds a file open.
        start("helper.exe hold", 0);
        while (GetFileAttributesA("held") == INVALID_FILE_ATTRIBUTES) Sleep(10);
        for (int letter; (letter = getchar()) != EOF;)
            if (letter == '\n') puts("{\"move\":\"up\"}"), fflush(stdout);
    } else if (!strcmp(args[1], "hold")) {
        CreateFileA("held", GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL);
        Sleep(120000);
    } else if (!strcmp(args[1], "is-free")) {
        return !DeleteFileA("held");
    } else if (!strcmp(args[1], "double-click")) {
        // As Explorer starts a console program. It ends with the game.
        WaitForSingleObject(start(args[2], CREATE_NEW_CONSOLE).hProcess, INFINITE);
    } else if (!strcmp(args[1], "consoles")) {
        printf("%d", FindWindowA("WineConsoleClass", NULL) != NULL);
    } else if (!strcmp(args[1], "drag")) {
        // The loop that Windows runs while a title bar is held, until Esc.
        return !PostMessageA(game, WM_SYSCOMMAND, SC_MOVE, 0);
    } else if (!strcmp(args[1], "is-dragged")) {
        GUITHREADINFO thread = {sizeof thread};
        GetGUIThreadInfo(GetWindowThreadProcessId(game, NULL), &thread);
        return !(thread.flags & GUI_INMOVESIZE);
    } else if (!strcmp(args[1], "icons")) {
        printf("%d", ExtractIconExA(args[2], -1, NULL, NULL, 0));
    } else if (!strcmp(args[1], "close")) {
        PostMessageA(game, WM_CLOSE, 0, 0);
    } else {
        return 2;
    }
    return 0;
}
