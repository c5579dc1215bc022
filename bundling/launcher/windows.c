/* Runs `python -m cabinet` with the Python in this program's folder. With WINDOWED defined, no console opens. */

#include <windows.h>

#include <shlwapi.h>
#include <stdio.h>

#ifdef WINDOWED
#define PYTHON L"pythonw.exe"
#else
#define PYTHON L"python.exe"
#endif

enum { CANNOT_RUN = 2, LONGEST_COMMAND = 32767 };

static const wchar_t CANNOT_START[] =
    L"Cannot start python\\" PYTHON L". Extract the whole archive, and leave this program in its folder.";

/* Python gets Ctrl+C too, and this program must wait for its exit status. */
static BOOL WINAPI keep_waiting(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

/* Python ends if this program is killed. What Python starts is left alone. */
static void end_with_launcher(HANDLE process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

int wmain(void) {
    static wchar_t folder[LONGEST_COMMAND], command[3 * LONGEST_COMMAND];
    GetModuleFileNameW(NULL, folder, LONGEST_COMMAND);
    *wcsrchr(folder, L'\\') = L'\0';
    /* The arguments are passed on as they were typed, so their quoting is unchanged. */
    swprintf(command, ARRAYSIZE(command), L"\"%ls\\python\\" PYTHON L"\" -I -m cabinet %ls", folder,
             PathGetArgsW(GetCommandLineW()));

    STARTUPINFOW startup;
    PROCESS_INFORMATION python;
    GetStartupInfoW(&startup);
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &python)) {
#ifdef WINDOWED
        MessageBoxW(NULL, CANNOT_START, L"Fairground", MB_ICONERROR);
#else
        fwprintf(stderr, L"fairground: %ls\n", CANNOT_START);
#endif
        return CANNOT_RUN;
    }
    end_with_launcher(python.hProcess);

#ifdef WINDOWED
    /* Windows shows a busy pointer until this program first asks for a message. */
    MSG message;
    PostMessageW(NULL, WM_NULL, 0, 0);
    GetMessageW(&message, NULL, 0, 0);
#endif

    DWORD status = CANNOT_RUN;
    WaitForSingleObject(python.hProcess, INFINITE);
    GetExitCodeProcess(python.hProcess, &status);
    return (int)status;
}
