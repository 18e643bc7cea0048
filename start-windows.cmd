@echo off
rem Starts Parley and opens it in the browser: see docs/getting-started.md.
setlocal
title Parley

set "fault=Unpack the whole download, and start this file in its folder."
pushd "%~dp0" || goto fail
if not exist constraints.txt goto fail
for /f "tokens=1,2 delims== " %%a in (constraints.txt) do if "%%a"=="uv" set "version=%%b"
set "own_uv=%LOCALAPPDATA%\parley-vtt-uv\%version%"
set "PATH=%own_uv%;%PATH%"

uv --version 2>nul | findstr /b /c:"uv %version% " >nul && goto install
echo Getting uv, which installs Parley.
set "fault=uv could not be downloaded. Check your internet connection, and try again."
if not defined PARLEY_UV_MIRROR set "PARLEY_UV_MIRROR=https://astral.sh/uv"
rem An unmanaged install leaves the user's PATH alone.
set "UV_UNMANAGED_INSTALL=%own_uv%"
powershell -NoProfile -ExecutionPolicy Bypass -Command "irm %PARLEY_UV_MIRROR%/%version%/install.ps1 | iex"
if not exist "%own_uv%\uv.exe" goto fail

:install
echo Getting Parley ready. The first time, this can take a few minutes.
set "fault=Parley could not be installed. Check your internet connection, and try again."
set run=uv tool run --python ">=3.11,<3.15" --constraints constraints.txt --from .
%run% --offline parley --version 2>nul || %run% parley --version || goto fail

set "fault=Parley has stopped. The lines above say why."
%run% --offline parley launch %* || goto fail
exit /b 0

:fail
echo.
echo %fault%
pause
exit /b 1
