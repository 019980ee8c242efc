await 0;
throw new Error('thrown once');
