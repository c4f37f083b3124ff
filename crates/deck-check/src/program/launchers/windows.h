/* Stands in for <windows.h> where it is missing, as far as a dealer uses it: to pause, and to set
   the console's code page, title and colours. */
#pragma once
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C"
#endif
void deck_pause(double seconds); /* This is in launcher.c. */

typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;

#define Sleep(milliseconds) deck_pause((milliseconds) / 1000.0)
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleCP(page) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleTextAttribute(console, colour) ((void)0)
#define SetConsoleTitle(title) ((void)0)
